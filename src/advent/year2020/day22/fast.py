r"""Skip the sub-games that player 1 is certain to win.

Among $n$ different positive cards the highest is at least $n$, too high to start a
sub-game, so it wins each of its rounds and its owner never runs out. A repeat counts
for player 1, who therefore wins any sub-game in which they hold that card. If player 2
holds it, the result depends on whether the game loops, so it is played. Positions are
recorded only as that card comes up, which it does on every lap of a loop. The outer
game is scored, so it is played in full and stops at its very first repeat.

**Cost.** $O(n)$ a round. Real inputs need under 20,000 rounds, and rare deals of 50
cards over a million. It gives up after 500,000 in one game, or 10 million in all.
"""

from itertools import islice

from advent.toolkit.errors import InputError
from advent.toolkit.limits import limited
from advent.year2020.day22 import Deck, Decks, collect, score


def part2(decks: Decks) -> int:
    """Return the winner's score in Recursive Combat."""
    rounds = limited(10_000_000, "the game and its sub-games take too many rounds")

    def first_wins_sub_game(one: Deck, two: Deck) -> bool:
        highest = max(one + two)
        return highest in one or len(play(one, two, watch=highest)[0]) > 0

    def play(one: Deck, two: Deck, watch: int) -> Decks:
        seen = set()
        for _ in islice(rounds, 500_000):
            if not one or not two:
                return one, two
            a, b = one[0], two[0]
            if b >= watch:
                if (position := (bytes(one), bytes(two))) in seen:
                    return one, two
                seen.add(position)
            if a < len(one) and b < len(two):
                first_wins = first_wins_sub_game(one[1 : a + 1], two[1 : b + 1])
            else:
                first_wins = a > b
            one, two = collect(one, two, first_wins)
        raise InputError("one of the games takes too many rounds")

    one, two = play(*decks, watch=0)
    return score(one or two)
