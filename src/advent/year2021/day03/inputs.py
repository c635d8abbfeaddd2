"""Rows of bits of one width, which is at most 1,000. Rows may be repeated.

Part one has no rule for a tied column, and refuses one.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.year2021.day03 import narrow

REAL_SIZE = Size(lines=(1000, 1000), characters=(13_000, 13_000))
MAX_BITS = 1_000


def check(text: str) -> None:
    """Refuse rows that aren't bits, or are ragged or too long."""
    lines = read_lines(text)
    if len(parse_grid(lines, "01")[0]) > MAX_BITS:
        raise lines[0].error(f"at most {MAX_BITS} bits")


def tied_columns(text: str) -> list[int]:
    """Return the columns that have as many ones as zeros, counted from 1."""
    width = len(text.partition("\n")[0])
    columns = enumerate((text[place :: width + 1] for place in range(width)), 1)
    return [place for place, bits in columns if bits.count("1") == bits.count("0")]


def check_part1(text: str) -> None:
    """Refuse a column with no most common bit."""
    if tied := tied_columns(text):
        raise InputError(f"column {tied[0]} is tied, so it has no most common bit")


def always_has_a_minority(report: list[str]) -> bool:
    """Return whether every column drops a CO2 candidate, until one is left."""
    for place in range(len(report[0])):
        kept = narrow(report, place, majority=False)
        if len(kept) == len(report) > 1:
            return False
        report = kept
    return True


def generate(random: Random, scale: float) -> str:
    """Return about 1,000 different numbers of 12 bits, with no tied column."""
    count = max(5, round(1000 * scale))
    width = max(12, count.bit_length() + 2)
    while True:
        report = [f"{n:0{width}b}" for n in random.sample(range(2**width), count)]
        text = "\n".join(report)
        if always_has_a_minority(report) and not tied_columns(text):
            return text
