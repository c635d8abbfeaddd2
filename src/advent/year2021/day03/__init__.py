r"""Take a vote on each column of bits, over all the numbers or over the survivors.

Gamma has the majority bit of every column, and epsilon is its complement,
$2^w - 1 - \gamma$ for $w$ columns. Each rating in part two comes from splitting the
candidates on one column after another, and keeping the larger or the smaller group.
In a tie, the numbers with a 1 count as the larger. A column on which all the
candidates agree removes none of them.

**Cost.** $O(nw)$ time and memory for $n$ numbers.
"""


def parse(text: str) -> list[str]:
    """Return the numbers as strings of bits."""
    return text.split()


def gamma_bits(report: list[str]) -> str:
    """Return the most common bit of each column."""
    bits = ""
    for column in zip(*report, strict=True):
        bits += "1" if column.count("1") > column.count("0") else "0"
    return bits


def part1(report: list[str]) -> int:
    """Return the gamma rate times the epsilon rate."""
    gamma = gamma_bits(report)
    epsilon = "".join("1" if bit == "0" else "0" for bit in gamma)
    return int(gamma, 2) * int(epsilon, 2)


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


def part2(report: list[str]) -> int:
    """Return the oxygen rating times the carbon dioxide rating."""
    return rating(report, majority=True) * rating(report, majority=False)
