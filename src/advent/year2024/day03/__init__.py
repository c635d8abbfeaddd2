"""Pick multiplications out of noise with a regular expression.

Part one sums the products of all matches. Part two matches the two switches as well,
and goes through the matches in order with a flag. Line breaks are noise like any
other: they interrupt an instruction, and they don't reset the flag.

**Cost.** Linear in the length of the text.
"""

import re
from collections.abc import Iterator

MUL = r"mul\((\d{1,3}),(\d{1,3})\)"


def parse(text: str) -> str:
    """Return the memory as one string, line breaks included."""
    return text


def part1(memory: str) -> int:
    """Return the sum of the products of all valid instructions."""
    return sum(int(a) * int(b) for a, b in re.findall(MUL, memory))


def run(memory: str) -> Iterator[tuple[str, int]]:
    """Yield each instruction, with what it adds to the sum."""
    enabled = True
    for match in re.finditer(MUL + r"|do\(\)|don't\(\)", memory):
        added = 0
        if match[0] == "do()":
            enabled = True
        elif match[0] == "don't()":
            enabled = False
        elif enabled:
            added = int(match[1]) * int(match[2])
        yield match[0], added


def part2(memory: str) -> int:
    """Return the sum of the products of the enabled instructions."""
    return sum(added for _, added in run(memory))
