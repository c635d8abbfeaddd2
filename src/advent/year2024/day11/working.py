"""The number of stones after each blink, and the row itself while it is short."""

from collections import Counter
from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2024.day11 import blink, blink_tally


def show_part1(stones: list[int], *, blinks: int) -> Iterator[Step]:
    """Yield the length of the row after each blink, and its first stones."""
    tally = Counter(stones)
    for done in range(blinks + 1):
        start = " ".join(map(str, stones[:8])) + " ..." * (tally.total() > 8)
        yield Step(f"Blinks: {done}", {"stones": tally.total(), "row": start})
        stones, tally = blink(stones[:8]), blink_tally(tally)


def show_part2(stones: list[int], *, blinks: int) -> Iterator[Step]:
    """Yield the number of stones after each blink, and how many numbers they have."""
    tally = Counter(stones)
    for done in range(blinks + 1):
        values = {"stones": tally.total(), "different numbers": len(tally)}
        yield Step(f"Blinks: {done}", values)
        tally = blink_tally(tally)
