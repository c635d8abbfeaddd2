r"""Recognise each digit by a score that no rewiring can change.

A wire's weight is the number of the ten patterns that contain it, and a pattern's score
is the sum of its wires' weights. Renaming the wires keeps every score, and the ten
digits score differently, so a score names its digit. Part one needs only the lengths
2, 3, 4 and 7, which belong to one digit each.

**Input.** An entry may be broken in two after its bar. Its four outputs must be among
its ten patterns. Part two also checks that the patterns are the ten digits under some
wiring, since other patterns could have the right scores by accident.

**Cost.** $O(n)$ time and memory for $n$ entries. None of the $7!$ wirings is tried.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines


class Entry(NamedTuple):
    """One display's ten patterns and four outputs, each with its letters in order."""

    patterns: list[str]
    outputs: list[str]
    line_number: int


def parse_entry(line: Line) -> Entry:
    """Return the entry on one line."""
    left, right = line.match(
        r"((?:[a-g]{2,7} ){10})\|((?: [a-g]{2,7}){4})",
        "ten patterns of the letters a to g, a '|' and four more",
    )
    words = ["".join(sorted(word)) for word in (left + right).split()]
    patterns, outputs = words[:10], words[10:]
    if any(len(set(pattern)) < len(pattern) for pattern in patterns):
        raise line.error("patterns that name no wire twice")
    if not set(outputs) <= set(patterns):
        raise line.error("outputs that are among the ten patterns")
    return Entry(patterns, outputs, line.number)


def parse(text: str) -> list[Entry]:
    """Return the entries, joining any that are broken after the bar."""
    entries, lines = [], iter(read_lines(text))
    for line in lines:
        rest = next(lines, None) if line.text.endswith("|") else None
        whole = Line(line.number, f"{line.text} {rest.text}") if rest else line
        entries.append(parse_entry(whole))
    return entries


# The segments of 0 to 9, lettered in reading order: a is the top, g the bottom.
FONT = (
    "abcefg", "cf", "acdeg", "acdfg", "bcdf",
    "abdfg", "abdefg", "acf", "abcdefg", "abcdfg",
)  # fmt: skip


def scores(patterns: Sequence[str]) -> list[int]:
    """Return, for each pattern, how often its wires occur in all the patterns."""
    weights = Counter("".join(patterns))
    return [sum(weights[wire] for wire in pattern) for pattern in patterns]


def roles(digits: Sequence[str]) -> list[list[bool]]:
    """Return which digits each wire is lit in, without the names of the wires."""
    return sorted([wire in digit for digit in digits] for wire in "abcdefg")


def identify(entry: Entry) -> list[str]:
    """Return an entry's patterns in the order 0 to 9."""
    by_score = dict(zip(scores(entry.patterns), entry.patterns, strict=True))
    digits = [by_score.get(score, "") for score in scores(FONT)]
    if roles(digits) != roles(FONT):
        raise InputError(f"line {entry.line_number}: no wiring gives these patterns")
    return digits


def reading(entry: Entry) -> int:
    """Return the four-digit number that a display is meant to show."""
    digits = identify(entry)
    return int("".join(str(digits.index(output)) for output in entry.outputs))


def part1(entries: list[Entry]) -> int:
    """Return how many outputs are a 1, a 7, a 4 or an 8."""
    outputs = (output for entry in entries for output in entry.outputs)
    return sum(len(output) in (2, 3, 4, 7) for output in outputs)


def part2(entries: list[Entry]) -> int:
    """Return the sum of the readings."""
    return sum(map(reading, entries))
