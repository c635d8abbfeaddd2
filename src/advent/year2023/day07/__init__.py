r"""Sort the hands by a key: their group sizes, and then their cards as dealt.

The sizes of a hand's groups of equal cards, largest first, compare as lists in the same
order as the seven types. Ties go to the card values from left to right. In part two the
jokers are left out of the groups and added to the largest, which maximises the list's
first entry, and they take the lowest value.

**Input.** The rules don't rank equal hands, so a hand may be repeated only with the
same bid, where the order has no effect on the total.

**Cost.** $O(n \log n)$ time for $n$ hands, with each key worked out once a part.
"""

from collections.abc import Callable
from typing import NamedTuple

from advent.toolkit.parsing import read_lines

Strength = tuple[list[int], list[int]]  # the group sizes, then the cards' values


class Play(NamedTuple):
    """Five cards, and the bid that goes with them."""

    hand: str
    bid: int


def parse(text: str) -> list[Play]:
    """Return the hands with their bids."""
    plays = []
    bids: dict[str, int] = {}
    for line in read_lines(text):
        hand, bid = line.match(r"([2-9TJQKA]{5}) (\d+)", "a line like 'K7K72 40'")
        if bids.setdefault(hand, int(bid)) != int(bid):
            raise line.error("the same bid as before, since equal hands have no order")
        plays.append(Play(hand, int(bid)))
    return plays


def shape(cards: str) -> list[int]:
    """Return the sizes of the groups of equal cards, largest first."""
    return sorted(map(cards.count, set(cards)), reverse=True)


def strength(hand: str) -> Strength:
    """Return a key that is greater for a better hand."""
    return shape(hand), ["23456789TJQKA".index(card) for card in hand]


def winnings(plays: list[Play], key: Callable[[str], Strength]) -> int:
    """Return the sum of each bid times its hand's rank, the weakest being 1."""
    ranked = sorted(plays, key=lambda play: key(play.hand))
    return sum(rank * play.bid for rank, play in enumerate(ranked, 1))


def part1(plays: list[Play]) -> int:
    """Return the total winnings."""
    return winnings(plays, strength)


def joker_strength(hand: str) -> Strength:
    """Return a key that is greater for a better hand, when J is a joker."""
    sizes = shape(hand.replace("J", "")) or [0]
    sizes[0] += hand.count("J")
    return sizes, ["J23456789TQKA".index(card) for card in hand]


def part2(plays: list[Play]) -> int:
    """Return the total winnings with jokers."""
    return winnings(plays, joker_strength)
