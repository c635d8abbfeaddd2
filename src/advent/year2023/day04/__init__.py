r"""Reduce each card to its number of matches, and hand copies forward in bulk.

The matches $m_i$ of card $i$ are the size of a set intersection, and score
$2^{m_i - 1}$ unless there are none. In part two the copies of card $j$ number

$$
c_j = 1 + \sum_{i < j \le i + m_i} c_i,
$$

which involves earlier cards only, so one pass in order finds them all.

**Cost.** One addition for each match, however many copies there are.
"""


def count_matches(line: str) -> int:
    """Return how many of a card's numbers are winning numbers."""
    _, numbers = line.split(":")
    left, right = numbers.split("|")
    winning, held = set(map(int, left.split())), set(map(int, right.split()))
    return len(winning & held)


def parse(text: str) -> list[int]:
    """Return the number of matches on each card."""
    return [count_matches(line) for line in text.splitlines()]


def part1(matches: list[int]) -> int:
    """Return the total of the cards' points."""
    return sum(2 ** (count - 1) for count in matches if count > 0)


def count_copies(matches: list[int]) -> list[int]:
    """Return how many of each card we end up with, the original included."""
    copies = [1] * len(matches)
    for card, count in enumerate(matches):
        for prize in range(card + 1, card + 1 + count):
            copies[prize] += copies[card]
    return copies


def part2(matches: list[int]) -> int:
    """Return the number of cards when every prize has been collected."""
    return sum(count_copies(matches))
