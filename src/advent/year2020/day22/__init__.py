r"""Play the game out, skipping the sub-games that player 1 is certain to win.

Among $n$ different positive cards the highest is at least $n$, too high to start a
sub-game, so it wins each of its rounds and its owner never runs out. A repeat counts
for player 1, who therefore wins any sub-game in which they hold that card. If player 2
holds it, the result depends on whether the game loops, so it is played. Positions are
recorded only as that card comes up, which it does on every lap of a loop. The outer
game is scored, so it is played in full and stops at its very first repeat.

**Input.** Two decks of different cards from 1 to 255. Part one is refused if its game
never ends. One game may last 500,000 rounds, and all games together 10 million.

**Cost.** $O(n)$ byte operations a round. No useful bound on the rounds is known to us:
the real inputs that we have seen need under 20,000, and rare deals of 50 cards over a
million. Only the games in progress, at most $n/2$ of them, keep their positions.
"""

from collections.abc import Iterator
from itertools import islice, repeat

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_sections

MAX_ROUNDS = 500_000
MAX_TOTAL_ROUNDS = 10_000_000

Deck = bytes  # one card a byte, with the top card first
Decks = tuple[Deck, Deck]
Budget = Iterator[None]  # one item for each round that may still be played


def parse_deck(block: list[Line], player: int) -> Deck:
    """Return the cards below a player's heading."""
    heading, *lines = block
    heading.match(f"Player {player}:", f"'Player {player}:'")
    cards = [line.ints(r"(\d+)", "a card's number")[0] for line in lines]
    if not cards or not all(1 <= card <= 255 for card in cards):
        raise InputError(f"player {player} needs a deck of cards from 1 to 255")
    return bytes(cards)


def parse(text: str) -> Decks:
    """Return the two decks."""
    first, second = read_sections(text, "player 1's deck", "player 2's deck")
    one, two = parse_deck(first, 1), parse_deck(second, 2)
    if len(set(one + two)) != len(one + two):
        raise InputError("two cards are equal, and the rules don't cover a tie")
    return one, two


def score(deck: Deck) -> int:
    """Return the sum of each card times its place, counted from the bottom."""
    return sum(place * card for place, card in enumerate(reversed(deck), 1))


def collect(one: Deck, two: Deck, first_wins: bool) -> Decks:
    """Return the decks after a round: the winner's card goes under, then the other."""
    if first_wins:
        return one[1:] + one[:1] + two[:1], two[1:]
    return one[1:], two[1:] + two[:1] + one[:1]


def combat(one: Deck, two: Deck) -> Deck:
    """Return the winner's deck when the higher card takes every round."""
    for _ in range(MAX_ROUNDS):
        one, two = collect(one, two, one[0] > two[0])
        if not one or not two:
            return one or two
    raise InputError(f"the game has no winner after {MAX_ROUNDS:,} rounds")


def recursive_combat(one: Deck, two: Deck, budget: Budget, watch: int = 0) -> Decks:
    """Return the last decks of a game, which player 1 has won unless theirs is empty.

    Repeats are looked for when player 2 is about to play `watch` or a higher card.
    """
    seen: set[Decks] = set()
    for _ in islice(budget, MAX_ROUNDS):
        if not one or not two:
            return one, two
        a, b = one[0], two[0]
        if b >= watch:
            if (one, two) in seen:
                return one, two
            seen.add((one, two))
        if a < len(one) and b < len(two):
            first_wins = first_wins_sub_game(one[1 : a + 1], two[1 : b + 1], budget)
        else:
            first_wins = a > b
        one, two = collect(one, two, first_wins)
    raise InputError("the game and its sub-games take too many rounds")


def first_wins_sub_game(one: Deck, two: Deck, budget: Budget) -> bool:
    """Return whether player 1 wins a game of which only the winner matters."""
    highest = max(one + two)
    if highest in one:
        return True
    one, _ = recursive_combat(one, two, budget, watch=highest)
    return bool(one)


def part1(decks: Decks) -> int:
    """Return the winner's score in the plain game."""
    return score(combat(*decks))


def part2(decks: Decks) -> int:
    """Return the winner's score in the recursive game."""
    one, two = recursive_combat(*decks, budget=repeat(None, MAX_TOTAL_ROUNDS))
    return score(one or two)
