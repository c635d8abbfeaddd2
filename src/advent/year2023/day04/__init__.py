r"""Reduce each card to its number of matches, and hand copies forward in bulk.

The matches $m_i$ of card $i$ are the size of a set intersection, and score
$2^{m_i - 1}$ unless there are none. In part two the copies of card $j$ number

$$
c_j = 1 + \sum_{i < j \le i + m_i} c_i,
$$

which involves earlier cards only, so one pass in order finds them all.

**Input.** Cards are numbered from 1. Their numbers have at most three digits, and none
appears twice on one side of the bar. Part two refuses a card that wins past the end of
the table, and more than 10,000 cards, since the total can double with every card.

**Cost.** One addition for each match, however many copies there are.
"""

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines


def count_matches(line: Line, card: int) -> int:
    """Return how many numbers are on both sides of a card's bar."""
    side = r"((?: +\d{1,3})+)"
    sides = line.match(
        rf"Card +{card}:{side} \|{side}", f"a card like 'Card {card}: 4 17 | 9 4 30'"
    )
    winning, held = (list(map(int, numbers.split())) for numbers in sides)
    if len(set(winning)) < len(winning) or len(set(held)) < len(held):
        raise line.error("no number twice on one side of the bar")
    return len(set(winning) & set(held))


def parse(text: str) -> list[int]:
    """Return the number of matches on each card."""
    return [count_matches(line, card) for card, line in enumerate(read_lines(text), 1)]


def part1(matches: list[int]) -> int:
    """Return the total of the cards' points."""
    return sum(1 << (count - 1) for count in matches if count)


def count_copies(matches: list[int]) -> list[int]:
    """Return how many of each card we end up with, the original included."""
    copies = [1] * len(matches)
    for card, count in enumerate(matches):
        if card + count >= len(matches):
            raise InputError(
                f"card {card + 1} wins cards past the last (is this all of the input?)"
            )
        for prize in range(card + 1, card + count + 1):
            copies[prize] += copies[card]
    return copies


def part2(matches: list[int]) -> int:
    """Return the number of cards when every prize has been collected."""
    if len(matches) > 10_000:
        raise InputError("there are more than 10,000 cards")
    return sum(count_copies(matches))
