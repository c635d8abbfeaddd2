"""A puzzle's mistakes as a page shows them, each run on its own input."""

from itertools import takewhile
from operator import eq
from textwrap import dedent
from typing import NamedTuple

from advent.core.catalogue import Puzzle
from advent.core.constants import choose_settings
from advent.debug.mistakes import (
    Attempt,
    Mistake,
    attempt,
    read_mistakes,
    solution_source,
    wrong_source,
)
from advent.site.facts import slip

MOST_SECONDS = 30


class Case(NamedTuple):
    """A mistake, what it gives, and the lines in which it differs from the solution."""

    mistake: Mistake
    result: Attempt | None = None
    right_lines: str = ""
    wrong_lines: str = ""


def shared_start(one: list[str], other: list[str]) -> int:
    """Return how many lines two texts have in common before they first differ."""
    return sum(takewhile(bool, map(eq, one, other)))


def differing_lines(right: str, wrong: str) -> tuple[str, str]:
    r"""Return the stretch of each text in which they differ, with no common margin.

    If lines were only added or only dropped, the one before them comes too.

    >>> differing_lines("a\n  b\n  c\nd", "a\n  b\nd")
    ('b\nc', 'b')
    """
    sides = right.splitlines(), wrong.splitlines()
    start = shared_start(*sides)
    end = shared_start(*(lines[start:][::-1] for lines in sides))
    start -= start > 0 and min(map(len, sides)) == start + end
    ours, theirs = (lines[start : len(lines) - end] for lines in sides)
    both = dedent("\n".join(ours + theirs)).split("\n")
    return "\n".join(both[: len(ours)]), "\n".join(both[len(ours) :])


def run_case(puzzle: Puzzle, mistake: Mistake) -> Case:
    """Return a mistake with the result of running it, if an edit can express it."""
    if not mistake.edit:
        return Case(mistake)
    settings = choose_settings(puzzle, mistake.constants)
    result = attempt(puzzle, mistake, mistake.input, settings, MOST_SECONDS)
    if result == Attempt():
        raise ValueError(f"{mistake.name!r} never finishes on its own input")
    sources = solution_source(puzzle), wrong_source(puzzle, mistake)
    return Case(mistake, result, *differing_lines(*sources))


def run_cases(puzzle: Puzzle) -> list[Case]:
    """Return all of a puzzle's mistakes, or say what is wrong with their file."""
    try:
        return [run_case(puzzle, mistake) for mistake in read_mistakes(puzzle)]
    except (ValueError, TypeError, KeyError, SyntaxError) as error:
        raise slip(puzzle.folder / "mistakes.toml", str(error)) from None
