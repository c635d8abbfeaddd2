"""Each machine's winning presses, and what they cost."""

from collections.abc import Iterable, Iterator

from advent.toolkit.steps import Step
from advent.year2024.day13 import Machine, moved, tokens, ways_to_win


def play(games: Iterable[tuple[Machine, int]]) -> Iterator[Step]:
    """Yield a row for each machine and its limit on presses."""
    total = 0
    for number, (machine, limit) in enumerate(games, 1):
        total += (cost := tokens(machine, limit))
        ways = [f"{m} A, {n} B" for m, n in dict.fromkeys(ways_to_win(machine, limit))]
        presses = " or ".join(ways) or "can't be won"
        values = {"presses": presses, "tokens": cost, "total": total}
        yield Step(f"Machine {number}", values)


def show_part1(machines: list[Machine], *, limit: int) -> Iterator[Step]:
    """Yield each machine's presses."""
    yield from play((machine, limit) for machine in machines)


def show_part2(machines: list[Machine], *, offset: int) -> Iterator[Step]:
    """Yield each machine's presses, for the moved prize."""
    far = [moved(machine, offset) for machine in machines]
    yield from play((machine, machine.prize[0]) for machine in far)
