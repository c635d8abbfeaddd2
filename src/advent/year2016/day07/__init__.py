"""Sort each address's text into outside and inside, and search both for palindromes.

The pieces on each side of the brackets are joined with spaces, which no pattern can
match across. Part one finds ABBAs with backreferences. Part two collects every ABA
outside, overlapping ones included, with a lookahead, and seeks its BAB inside.

**Input.** Lines of lower-case letters and square brackets. Nested or unpaired brackets
are refused, and so is a file with no brackets at all, which is a list of plain words.

**Cost.** Linear in the length of the input. Part two makes one substring search for
each distinct ABA of an address, and only 650 ABAs exist.
"""

import re
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

ABBA = re.compile(r"([a-z])(?!\1)([a-z])\2\1")
ABA = re.compile(r"([a-z])(?=([a-z])\1)")


class Address(NamedTuple):
    """The text outside brackets and the text inside, with spaces between pieces."""

    outside: str
    inside: str


def parse_address(line: Line) -> Address:
    """Return the two kinds of text on a line."""
    line.match(r"(?:[a-z]|\[[a-z]*\])+", "an address like 'one[two]three'")
    pieces = line.text.replace("]", "[").split("[")
    return Address(" ".join(pieces[::2]), " ".join(pieces[1::2]))


def parse(text: str) -> list[Address]:
    """Return the addresses."""
    addresses = [parse_address(line) for line in read_lines(text)]
    if "[" not in text:
        raise InputError("expected some brackets (is this the right day's input?)")
    return addresses


def supports_tls(address: Address) -> bool:
    """Return whether there is an ABBA outside the brackets and none inside."""
    return bool(ABBA.search(address.outside)) and not ABBA.search(address.inside)


def part1(addresses: list[Address]) -> int:
    """Return the number of addresses that support TLS."""
    return sum(map(supports_tls, addresses))


def supports_ssl(address: Address) -> bool:
    """Return whether some ABA outside the brackets has its BAB inside."""
    pairs = set(ABA.findall(address.outside))
    return any(a != b and b + a + b in address.inside for a, b in pairs)


def part2(addresses: list[Address]) -> int:
    """Return the number of addresses that support SSL."""
    return sum(map(supports_ssl, addresses))
