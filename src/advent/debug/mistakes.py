"""A puzzle's usual mistakes, and the wrong programs that their edits make."""

import sys
import tomllib
from collections.abc import Mapping
from types import ModuleType
from typing import NamedTuple

from advent.core.catalogue import Puzzle
from advent.core.checked_input import CheckedInput, SolverSettings
from advent.debug.deadlines import TimeIsUp, time_limit
from advent.export.bundling import Bundle


class Mistake(NamedTuple):
    """An entry of `mistakes.toml`. `answer` is the right one for `input`."""

    name: str
    why: str
    part: int
    input: str
    answer: int | str
    edit: tuple[str, ...] = ()  # the right text and the wrong
    constants: Mapping[str, int | str] = {}


class Attempt(NamedTuple):
    """What a wrong program did: give an answer, crash, or run out of time."""

    answer: str | None = None
    crash: str | None = None


def read_mistakes(puzzle: Puzzle) -> list[Mistake]:
    """Return a puzzle's mistakes, in the order of its file."""
    path = puzzle.folder / "mistakes.toml"
    if not path.is_file():
        return []
    entries = tomllib.loads(path.read_text(encoding="utf-8"))["mistake"]
    return [Mistake(**{**e, "edit": tuple(e.get("edit", ()))}) for e in entries]


def solution_source(puzzle: Puzzle) -> str:
    """Return the taught solution with what it borrows, which an edit may touch too."""
    bundle = Bundle()
    bundle.add_module(puzzle.module)
    return bundle.source()


def wrong_source(puzzle: Puzzle, mistake: Mistake) -> str:
    """Return the solution with a mistake made in it."""
    source, (right, wrong) = solution_source(puzzle), mistake.edit
    if (places := source.count(right)) != 1:
        raise ValueError(f"the edit of {mistake.name!r} fits {places} places, not one")
    return source.replace(right, wrong)


def attempt(
    puzzle: Puzzle,
    mistake: Mistake,
    text: str,
    settings: SolverSettings,
    seconds: float,
) -> Attempt:
    """Run a fresh copy of the wrong program on an input that has been checked."""
    code = compile(wrong_source(puzzle, mistake), "mistake.py", "exec")
    module = ModuleType("mistake")
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    exec(code, vars(module))
    steps = {name: vars(module)[name] for name in settings}
    if mend := puzzle.names_in("inputs").get("mend"):
        steps["mend"] = mend
    try:
        with time_limit(seconds):
            return Attempt(
                str(CheckedInput(steps, text, settings).answer(mistake.part))
            )
    except TimeIsUp:
        return Attempt()
    except Exception as error:  # noqa: BLE001  # A wrong program may fail in any way.
        return Attempt(crash=type(error).__name__)
