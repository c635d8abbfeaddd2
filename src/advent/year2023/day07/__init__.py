r"""Sort the hands by a key: their group sizes, and then their cards as dealt.

The sizes of a hand's groups of equal cards, largest first, compare as lists in the same
order as the seven types. Ties go to the card values from left to right. In part two the
jokers are left out of the groups and added to the largest, which maximises the list's
first entry, and they take the lowest value.

**Cost.** $O(n \log n)$ time for $n$ hands, with each key worked out once a part.
"""

from collections.abc import Callable

Play = tuple[str, int]  # a hand and its bid
Strength = tuple[list[int], list[int]]  # the group sizes, then the cards' values


def parse(text: str) -> list[Play]:
    """Return the hands with their bids."""
    return [(hand, int(bid)) for hand, bid in map(str.split, text.splitlines())]


def shape(cards: str) -> list[int]:
    """Return the sizes of the groups of equal cards, largest first."""
    return sorted([cards.count(card) for card in set(cards)], reverse=True)


def strength(hand: str) -> Strength:
    """Return a key that is greater for a better hand."""
    return shape(hand), ["23456789TJQKA".index(card) for card in hand]


def ranked(plays: list[Play], key: Callable[[str], Strength]) -> list[Play]:
    """Return the plays in order, from the weakest hand to the strongest."""
    return sorted(plays, key=lambda play: key(play[0]))


def winnings(ranking: list[Play]) -> int:
    """Return the sum of each bid times its rank, the first being 1."""
    return sum(rank * bid for rank, (_, bid) in enumerate(ranking, 1))


def part1(plays: list[Play]) -> int:
    """Return the total winnings."""
    return winnings(ranked(plays, strength))


def joker_strength(hand: str) -> Strength:
    """Return a key that is greater for a better hand, when J is a joker."""
    sizes = shape(hand.replace("J", "")) or [0]
    sizes[0] += hand.count("J")
    return sizes, ["J23456789TQKA".index(card) for card in hand]


def part2(plays: list[Play]) -> int:
    """Return the total winnings with jokers."""
    return winnings(ranked(plays, joker_strength))
