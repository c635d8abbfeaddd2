"""Recognise each digit by its length, and by the wires it shares with the 1 and the 4.

A pattern is a set of wires. The lengths 2, 3, 4 and 7 belong to one digit each, which
is all that part one needs. Part two gives a pattern a fingerprint: its length, and the
sizes of its intersections with the patterns for 1 and 4. Rewiring changes none of the
three numbers, and the ten digits have ten different fingerprints.

**Cost.** $O(n)$ time and memory for $n$ entries. None of the $7!$ wirings is tried.
"""

Pattern = frozenset[str]
Entry = tuple[list[Pattern], list[Pattern]]  # the ten patterns, and the four outputs


def parse_patterns(words: str) -> list[Pattern]:
    """Return each word as a set of wires."""
    return [frozenset(word) for word in words.split()]


def parse(text: str) -> list[Entry]:
    """Return each line's patterns and outputs."""
    halves = [line.split("|") for line in text.splitlines()]
    return [(parse_patterns(left), parse_patterns(right)) for left, right in halves]


def part1(entries: list[Entry]) -> int:
    """Return how many outputs are a 1, a 7, a 4 or an 8."""
    lengths = [len(output) for _, outputs in entries for output in outputs]
    return sum(length in (2, 3, 4, 7) for length in lengths)


def fingerprint(pattern: Pattern, one: Pattern, four: Pattern) -> tuple[int, int, int]:
    """Return a pattern's length, and how many wires it shares with the 1 and the 4."""
    return len(pattern), len(pattern & one), len(pattern & four)


DIGITS = {
    (2, 2, 2): "1", (3, 2, 2): "7", (4, 2, 4): "4", (7, 2, 4): "8",
    (5, 1, 2): "2", (5, 2, 3): "3", (5, 1, 3): "5",
    (6, 2, 3): "0", (6, 1, 3): "6", (6, 2, 4): "9",
}  # fmt: skip


def decode(patterns: list[Pattern], outputs: list[Pattern]) -> str:
    """Return the digits that the outputs stand for."""
    by_length = {len(pattern): pattern for pattern in patterns}
    one, four = by_length[2], by_length[4]
    return "".join(DIGITS[fingerprint(output, one, four)] for output in outputs)


def part2(entries: list[Entry]) -> int:
    """Return the sum of the output values."""
    return sum(int(decode(patterns, outputs)) for patterns, outputs in entries)
