"""Each machine's winning presses, and what they cost."""

from collections.abc import Iterator
from math import inf

from advent.toolkit.steps import Step
from advent.year2024.day13 import Machine, moved, tokens, wins


def play(machines: list[Machine], limit: float) -> Iterator[Step]:
    """Yield a row for each machine, given a limit on the presses of a button."""
    total = 0
    for number, machine in enumerate(machines, 1):
        presses, cost = "can't be won", 0
        for m, n in wins([machine], limit) or wins([machine]):
            allowed = max(m, n) <= limit
            presses = f"{m} A, {n} B" if allowed else f"{m} A, {n} B: too many"
            cost = tokens(m, n) if allowed else 0
        total += cost
        values = {"presses": presses, "tokens": cost, "total": total}
        yield Step(f"Machine {number}", values)


def show_part1(machines: list[Machine], *, limit: int) -> Iterator[Step]:
    """Yield each machine's presses."""
    yield from play(machines, limit)


def show_part2(machines: list[Machine], *, offset: int) -> Iterator[Step]:
    """Yield each machine's presses, for the moved prize."""
    yield from play([moved(machine, offset) for machine in machines], inf)
