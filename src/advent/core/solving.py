"""Solve a puzzle part by part, so that one part's failure doesn't hide the other."""

from collections.abc import Collection, Iterator
from time import perf_counter
from typing import NamedTuple

from advent.core.catalogue import Puzzle, find_puzzle
from advent.core.checked_input import CheckedInput, SolverSettings
from advent.core.constants import (
    changes,
    choose_settings,
    example_settings,
    real_settings,
    whole_number,
)
from advent.core.outcomes import Answer, Outcome
from advent.toolkit.errors import InputError


class Answers(NamedTuple):
    """Both answers. A part that wasn't asked for, or doesn't exist, is None."""

    part1: Answer | None
    part2: Answer | None


class NeedsExampleError(InputError):
    """A refusal that the constants of the puzzle's example would cure."""


def example_cure(puzzle: Puzzle, text: str, settings: SolverSettings, part: int) -> str:
    """Return the example's constants, if a part that was refused works with them."""
    example = example_settings(puzzle)
    if needed := changes(example, settings, part):
        try:
            CheckedInput(puzzle.steps(), text, example).answer(part)
        except InputError:
            return ""
    return needed


def run_puzzle(
    puzzle: Puzzle,
    text: str,
    parts: Collection[int] = (1, 2),
    settings: SolverSettings | None = None,
    *,
    plain: bool = False,
) -> Iterator[Outcome]:
    """Yield each part's outcome, or raise `InputError` if the text doesn't parse."""
    settings = settings or real_settings(puzzle)
    steps = puzzle.steps(plain=plain)
    start = perf_counter()
    checked = CheckedInput(steps, text, settings)
    for part in (part for part in parts if f"part{part}" in steps):
        try:
            answer, error = checked.answer(part), None
        except InputError as refusal:
            answer, error = None, refusal
            if needed := example_cure(puzzle, text, settings, part):
                error = NeedsExampleError(
                    f"{error}; if this is the example, it needs {needed}"
                )
        yield Outcome(part, answer, error, perf_counter() - start)
        start = perf_counter()


def solve(
    year: int, day: int, text: str, *, part: int | None = None, **constants: int | str
) -> Answers:
    """Return the answers for an input's text, or raise `InputError`.

    With `part`, only that part is computed. Other keywords replace the puzzle's
    constants.

    >>> solve(2019, 22, "cut 1", part=1, deck=10, card=3)
    Answers(part1=2, part2=None)
    """
    puzzle = find_puzzle(whole_number("year", year), whole_number("day", day))
    if not isinstance(text, str):
        raise InputError(f"text must be a str, not {type(text).__name__}")
    parts = (1, 2) if part is None else (whole_number("part", part),)
    if parts[0] not in (1, 2):
        raise InputError(f"part must be 1 or 2, not {part!r}")
    answers = {}
    for outcome in run_puzzle(puzzle, text, parts, choose_settings(puzzle, constants)):
        if outcome.error:
            raise outcome.error
        answers[outcome.part] = outcome.answer
    return Answers(answers.get(1), answers.get(2))
