"""Each machine's fewest presses."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2025.day10 import Machine, fewest_toggles, part2


def show_part1(machines: list[Machine]) -> Iterator[Step]:
    """Yield the presses that each machine's lights need."""
    total = 0
    for number, machine in enumerate(machines, 1):
        total += (presses := fewest_toggles(machine))
        lights = "".join(".#"[i in machine.lit] for i in range(len(machine.targets)))
        values = {"lights": lights, "presses": presses, "total so far": total}
        yield Step(f"Machine {number}", values)


def show_part2(machines: list[Machine]) -> Iterator[Step]:
    """Yield the presses that each machine's counters need."""
    total = 0
    for number, machine in enumerate(machines, 1):
        total += (presses := part2([machine]))
        targets = ",".join(map(str, machine.targets))
        values = {"targets": targets, "presses": presses, "total so far": total}
        yield Step(f"Machine {number}", values)
