r"""Match brackets with a stack of the closers that are still owed.

An opener pushes its partner, and a closer must equal the top of the stack, which it
pops. The first closer that doesn't is the line's illegal character. If there is none,
the stack read from the top is the completion, and its score is that string as a numeral
in base 5, with `)]}>` for the digits 1 to 4.

**Input.** A line has at most 1,000 brackets. A closer with nothing open is illegal, and
a balanced line counts in neither part. Part two needs an odd number of incomplete
lines.

**Cost.** One pass over each line, and a sort of one score for each incomplete line.
"""

from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
PENALTIES = {")": 3, "]": 57, "}": 1197, ">": 25137}


class Verdict(NamedTuple):
    """What is wrong with a line. At most one of the two strings is filled."""

    illegal: str = ""
    missing: str = ""


def check(line: str) -> Verdict:
    """Return a line's first illegal character, or else the closers that it lacks."""
    owed = []
    for bracket in line:
        if bracket in CLOSERS:
            owed.append(CLOSERS[bracket])
        elif not owed or owed.pop() != bracket:
            return Verdict(illegal=bracket)
    return Verdict(missing="".join(reversed(owed)))


def parse(text: str) -> list[Verdict]:
    """Return the verdict on each line."""
    lines = read_lines(text)
    for line in lines:
        line.match(r"[][(){}<>]{1,1000}", "1 to 1,000 of the brackets ()[]{}<>")
    return [check(line.text) for line in lines]


def completion_score(missing: str) -> int:
    """Return the score for the closers that finish a line."""
    return int(missing.translate(str.maketrans(")]}>", "1234")), 5)


def part1(verdicts: list[Verdict]) -> int:
    """Return the total penalty of the corrupted lines."""
    return sum(PENALTIES[illegal] for illegal, _ in verdicts if illegal)


def part2(verdicts: list[Verdict]) -> int:
    """Return the middle score of the incomplete lines."""
    scores = sorted(completion_score(missing) for _, missing in verdicts if missing)
    if len(scores) % 2 == 0:
        raise InputError(f"{len(scores)} incomplete lines have no middle score")
    return scores[len(scores) // 2]
