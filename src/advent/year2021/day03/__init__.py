r"""Take a vote on each column of bits, over all the numbers or over the survivors.

Gamma has the majority bit of every column, and epsilon is its complement,
$2^w - 1 - \gamma$ for $w$ columns. Each rating in part two comes from splitting the
candidates on one column after another, and keeping the larger or the smaller group.
In a tie, the numbers with a 1 count as the larger.

**Input.** Rows of one width, which is at most 1,000 bits. Part one has no rule for a
tied column, and refuses one. In part two, a column on which all the candidates agree
removes none of them, so repeated numbers are allowed.

**Cost.** $O(nw)$ time and memory for $n$ numbers.
"""

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import parse_grid, read_lines

MAX_BITS = 1_000


def parse(text: str) -> list[str]:
    """Return the numbers as strings of bits, all of one length."""
    lines = read_lines(text)
    report = parse_grid(lines, "01")
    if len(report[0]) > MAX_BITS:
        raise lines[0].error(f"at most {MAX_BITS} bits")
    return report


def gamma_bits(report: list[str]) -> str:
    """Return the commoner bit of each column."""
    bits = ""
    for place, column in enumerate(zip(*report, strict=True), 1):
        ones, zeros = column.count("1"), column.count("0")
        if ones == zeros:
            raise InputError(f"column {place} is tied, so it has no most common bit")
        bits += "1" if ones > zeros else "0"
    return bits


def narrow(candidates: list[str], place: int, *, majority: bool) -> list[str]:
    """Return the candidates that have the commoner, or the rarer, bit at a place."""
    zeros = [number for number in candidates if number[place] == "0"]
    ones = [number for number in candidates if number[place] == "1"]
    if not zeros or not ones:
        return candidates
    larger, smaller = (ones, zeros) if len(ones) >= len(zeros) else (zeros, ones)
    return larger if majority else smaller


def rating(report: list[str], *, majority: bool) -> int:
    """Return the number that is left after narrowing on every column in turn."""
    candidates = report
    for place in range(len(report[0])):
        candidates = narrow(candidates, place, majority=majority)
    return int(candidates[0], 2)


def part1(report: list[str]) -> int:
    """Return the gamma rate times the epsilon rate."""
    bits = gamma_bits(report)
    gamma, all_ones = int(bits, 2), (1 << len(bits)) - 1
    return gamma * (all_ones - gamma)


def part2(report: list[str]) -> int:
    """Return the oxygen rating times the carbon dioxide rating."""
    return rating(report, majority=True) * rating(report, majority=False)
