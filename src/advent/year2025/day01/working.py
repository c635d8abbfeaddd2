"""The dial after each turn, with the count of zeros."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2025.day01 import DIAL, START, clicks, stops


def turn_title(number: int, turn: int) -> str:
    """Return a turn's number, and the turn as it is written."""
    return f"Turn {number}: {'L' if turn < 0 else 'R'}{abs(turn)}"


def show_part1(turns: list[int]) -> Iterator[Step]:
    """Yield where each turn ends."""
    zeros = 0
    for index, dial in enumerate(stops(START, turns)):
        zeros += dial == 0
        yield Step(turn_title(index + 1, turns[index]), {"dial": dial, "so far": zeros})


def show_part2(turns: list[int]) -> Iterator[Step]:
    """Yield how often each turn reaches 0."""
    before, total = START, 0
    for number, (turn, after) in enumerate(
        zip(turns, stops(START, turns), strict=True), 1
    ):
        # A whole lap reaches 0 once, so even an enormous turn has few clicks to follow.
        laps, rest = divmod(abs(turn), DIAL)
        last_clicks = clicks([rest if turn > 0 else -rest])
        zeros = laps + list(stops(before, last_clicks)).count(0)
        total += zeros
        values = {"from": before, "to": after, "zeros": zeros, "so far": total}
        yield Step(turn_title(number, turn), values)
        before = after
