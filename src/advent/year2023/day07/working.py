"""The hands from the weakest to the strongest, with their types."""

from collections.abc import Callable, Iterator

from advent.toolkit.steps import Step
from advent.year2023.day07 import Play, Strength, joker_strength, ranked, strength

TYPE_NAMES = {
    (5,): "five of a kind",
    (4, 1): "four of a kind",
    (3, 2): "full house",
    (3, 1, 1): "three of a kind",
    (2, 2, 1): "two pair",
    (2, 1, 1, 1): "one pair",
    (1, 1, 1, 1, 1): "high card",
}


def show_ranks(plays: list[Play], key: Callable[[str], Strength]) -> Iterator[Step]:
    """Yield each hand in order, with the winnings up to there."""
    total = 0
    for rank, (hand, bid) in enumerate(ranked(plays, key), 1):
        total += rank * bid
        name = TYPE_NAMES[tuple(key(hand)[0])]
        yield Step(hand, {"type": name, "rank": rank, "bid": bid, "winnings": total})


def show_part1(plays: list[Play]) -> Iterator[Step]:
    """Yield the ranking."""
    return show_ranks(plays, strength)


def show_part2(plays: list[Play]) -> Iterator[Step]:
    """Yield the ranking with jokers."""
    return show_ranks(plays, joker_strength)
