"""Pick multiplications out of noise with a regular expression.

Part one sums the products of all matches. Part two splits the text at every `do()`,
so that each piece begins enabled, and scans each piece as far as its first `don't()`.

**Input.** Printable ASCII that holds at least one valid `mul`. Line breaks are noise
like any other: they interrupt an instruction, and they don't reset the switch.

**Cost.** Linear in the length of the text.
"""

import re

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MUL = re.compile(r"mul\(([0-9]{1,3}),([0-9]{1,3})\)")


def parse(text: str) -> str:
    """Return the memory as one string, line breaks included."""
    for line in read_lines(text):
        line.match(r"[ -~]*", "printable ASCII characters")
    if not MUL.search(text):
        raise InputError("found nothing like mul(2,3) (is this the right day's input?)")
    return text


def part1(memory: str) -> int:
    """Return the sum of the products of all well-formed instructions."""
    return sum(int(a) * int(b) for a, b in MUL.findall(memory))


def enabled_stretches(memory: str) -> list[str]:
    """Return the stretches of memory in which instructions count."""
    return [piece.partition("don't()")[0] for piece in memory.split("do()")]


def part2(memory: str) -> int:
    """Return the sum of the products of the enabled instructions."""
    return sum(part1(stretch) for stretch in enabled_stretches(memory))
