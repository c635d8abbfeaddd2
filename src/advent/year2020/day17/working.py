"""The number of active cubes after each cycle, and where they are."""

from collections import Counter
from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day17 import Cube, cycle


def show_cycles(active: set[Cube], cycles: int) -> Iterator[Step]:
    """Yield each state, with its count for each z and the input's slice drawn."""
    for number in range(cycles + 1):
        active = cycle(active) if number else active
        layers = sorted(Counter(cube[2] for cube in active).items())
        middle = sorted((x, y) for x, y, *others in active if not any(others))
        yield Step(
            f"After cycle {number}" if number else "At the start",
            {"active": len(active)},
            text="\n".join(f"z = {z:2}: {count} active" for z, count in layers),
            points={"active in the starting slice": middle},
        )


def show_part1(start: set[Cube], *, cycles: int) -> Iterator[Step]:
    """Yield each cycle in three dimensions."""
    yield from show_cycles({(x, y, 0) for x, y in start}, cycles)


def show_part2(start: set[Cube], *, cycles: int) -> Iterator[Step]:
    """Yield each cycle in four dimensions."""
    yield from show_cycles({(x, y, 0, 0) for x, y in start}, cycles)
