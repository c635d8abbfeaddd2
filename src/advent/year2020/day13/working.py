"""The wait for each bus, and the time and period as each bus is lined up."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day13 import Notes, line_up, wait


def show_part1(notes: Notes) -> Iterator[Step]:
    """Yield each bus's next departure, soonest first."""
    waits = sorted((wait(notes.arrival, bus), bus) for bus in notes.buses.values())
    for minutes, bus in waits:
        values = {"leaves at": notes.arrival + minutes, "wait": minutes}
        yield Step(f"Bus {bus}", values | {"ID × wait": bus * minutes})


def show_part2(notes: Notes) -> Iterator[Step]:
    """Yield the first time that suits each bus and all those before it."""
    states = zip(notes.buses.items(), line_up(notes.buses), strict=True)
    for (place, bus), (time, period) in states:
        values = {"place": place, "time % ID": time % bus, "time": time}
        yield Step(f"Bus {bus}", values | {"period": period})
