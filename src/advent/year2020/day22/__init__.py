"""Play the game round by round, with each deck in a tuple.

Part two's game keeps a set of its own earlier positions, and calls itself on slices of
the decks to decide a round. Player 1 has won any game that stops with cards in their
deck, whether by a repeat or by taking them all.

**Cost.** $O(n)$ a round, for $n$ cards. Sub-games nest at most $n/2$ deep, but no
useful bound on the rounds is known. Real inputs need one or two million.
"""

Deck = tuple[int, ...]  # with the top card first
Decks = tuple[Deck, Deck]


def parse(text: str) -> Decks:
    """Return the two decks."""
    one, two = (block.splitlines()[1:] for block in text.split("\n\n"))
    return tuple(map(int, one)), tuple(map(int, two))


def collect(one: Deck, two: Deck, first_wins: bool) -> Decks:
    """Return the decks after a round: the winner's card goes under, then the other."""
    played = one[0], two[0]
    if first_wins:
        return one[1:] + played, two[1:]
    return one[1:], two[1:] + played[::-1]


def combat(one: Deck, two: Deck) -> Deck:
    """Return the winner's deck when the higher card takes every round."""
    while one and two:
        one, two = collect(one, two, one[0] > two[0])
    return one or two


def score(deck: Deck) -> int:
    """Return the sum of each card times its place, counted from the bottom."""
    return sum(place * card for place, card in enumerate(reversed(deck), 1))


def part1(decks: Decks) -> int:
    """Return the winner's score."""
    return score(combat(*decks))


def first_wins_round(one: Deck, two: Deck) -> bool:
    """Return whether player 1 takes the next round of Recursive Combat."""
    a, b = one[0], two[0]
    if a < len(one) and b < len(two):
        one, two = recursive_combat(one[1 : a + 1], two[1 : b + 1])
        return len(one) > 0
    return a > b


def recursive_combat(one: Deck, two: Deck) -> Decks:
    """Return the last decks of a game. Player 1 has won unless theirs is empty."""
    seen = set()
    while one and two and (one, two) not in seen:
        seen.add((one, two))
        one, two = collect(one, two, first_wins_round(one, two))
    return one, two


def part2(decks: Decks) -> int:
    """Return the winner's score in Recursive Combat."""
    one, two = recursive_combat(*decks)
    return score(one or two)
