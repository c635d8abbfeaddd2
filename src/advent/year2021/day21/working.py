"""The scores after each turn, and the universes won as the goal rises."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day21 import count_wins, practice_game


def show_part1(starts: tuple[int, int]) -> Iterator[Step]:
    """Yield each turn of the practice game."""
    before = [0, 0]
    for turn, (rolls, scores) in enumerate(practice_game(starts)):
        title = f"Player {turn % 2 + 1} moves to {sum(scores) - sum(before)}"
        yield Step(title, {"rolls": rolls, "score 1": scores[0], "score 2": scores[1]})
        before = scores


def show_part2(starts: tuple[int, int]) -> Iterator[Step]:
    """Yield both players' wins for some lower goals, and then for the real one."""
    for goal in *range(1, 11), 15, 21:
        first, second = count_wins(starts, goal)
        values = {"player 1 wins": first, "player 2 wins": second}
        yield Step(f"Playing to {goal}", values)
