"""Every turn of the short game, and some turns along the way in the long one."""

from collections.abc import Iterator
from itertools import islice

from advent.toolkit.steps import Step
from advent.year2020.day15 import speak


def show_part1(starting: list[int], *, turns: int) -> Iterator[Step]:
    """Yield each turn's number, and the turn on which it was spoken before."""
    last_turn: dict[int, int] = {}
    for turn, number in enumerate(islice(speak(starting), turns), 1):
        values = {"spoken": number, "previous turn": last_turn.get(number, "never")}
        yield Step(f"Turn {turn}", values)
        last_turn[number] = turn


def show_part2(starting: list[int], *, turns: int) -> Iterator[Step]:
    """Yield turns 1 to 9, 10 to 90, 100 to 900 and so on, and the last."""
    marks = {digit * 10**power for digit in range(1, 10) for power in range(8)}
    game, played = speak(starting), 0
    for turn in [*sorted(mark for mark in marks if mark < turns), turns]:
        number, played = next(islice(game, turn - played - 1, None)), turn
        yield Step(f"Turn {turn:,}", {"spoken": number})
