"""The fuel for each target, and then the cheapest."""

from collections.abc import Callable, Iterator

from advent.toolkit.limits import limited
from advent.toolkit.steps import Step
from advent.year2021.day07 import rising_fuel, targets, total_fuel


def show_fuel(
    crabs: list[int], fuel: Callable[[list[int], int], int]
) -> Iterator[Step]:
    """Yield every target's fuel under one of the two rules."""
    rows = limited(50_000, "the crabs are too far apart to list every target")
    costs = {t: fuel(crabs, t) for t, _ in zip(targets(crabs), rows, strict=False)}
    for target, cost in costs.items():
        yield Step(f"Position {target}", {"fuel": cost})
    best = min(costs, key=costs.__getitem__)
    yield Step(f"The cheapest is position {best}", {"fuel": costs[best]})


def show_part1(crabs: list[int]) -> Iterator[Step]:
    """Yield the fuel when every step costs 1."""
    return show_fuel(crabs, total_fuel)


def show_part2(crabs: list[int]) -> Iterator[Step]:
    """Yield the fuel when each step costs more than the last."""
    return show_fuel(crabs, rising_fuel)
