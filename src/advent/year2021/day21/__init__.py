r"""Play the first game, and count the universes of the second with cached recursion.

In part two, the rest of a game depends only on the two squares and scores, with the
player who is about to move listed first. A recursive function returns both players'
wins from such a state. It adds up the seven totals of three rolls, each weighted by
its number of ways, and a cache works each state out once.

**Cost.** For a goal of $g$ points, part one takes $O(g)$ turns. Part two has at most
$(10g)^2$ states, with 7 moves from each.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import cycle, product


def parse(text: str) -> tuple[int, int]:
    """Return the two starting squares."""
    first, second = (int(line.split()[-1]) for line in text.splitlines())
    return first, second


def move(square: int, distance: int) -> int:
    """Return where a pawn stops on the circle of squares 1 to 10."""
    return (square + distance - 1) % 10 + 1


def practice_game(starts: tuple[int, int]) -> Iterator[tuple[int, list[int]]]:
    """Yield the number of rolls and both scores after each turn, until someone wins."""
    die = cycle(range(1, 101))
    squares, scores = list(starts), [0, 0]
    player = rolls = 0
    while max(scores) < 1000:
        squares[player] = move(squares[player], next(die) + next(die) + next(die))
        scores[player] += squares[player]
        rolls += 3
        yield rolls, scores.copy()
        player = 1 - player


def part1(starts: tuple[int, int]) -> int:
    """Return the loser's score times the number of rolls."""
    *_, (rolls, scores) = practice_game(starts)
    return min(scores) * rolls


TOTALS = Counter(sum(rolls) for rolls in product((1, 2, 3), repeat=3))


def count_wins(starts: tuple[int, int], goal: int) -> tuple[int, int]:
    """Return the number of universes in which each player wins."""

    @cache
    def wins(square: int, score: int, other: int, other_score: int) -> tuple[int, int]:
        """Return the wins of the player who moves next, and of the other player."""
        if other_score >= goal:
            return 0, 1
        mine = theirs = 0
        for total, ways in TOTALS.items():
            stop = move(square, total)
            they_win, i_win = wins(other, other_score, stop, score + stop)
            mine += ways * i_win
            theirs += ways * they_win
        return mine, theirs

    return wins(starts[0], 0, starts[1], 0)


def part2(starts: tuple[int, int]) -> int:
    """Return the number of universes won by the player who wins more of them."""
    return max(count_wins(starts, goal=21))
