"""The table of distances, and the best routes one valve at a time."""

from collections.abc import Iterator
from itertools import accumulate

from advent.toolkit.steps import Step
from advent.year2022.day16 import (
    START,
    Cave,
    best_by_set,
    distance_table,
    part2,
    routes,
)


def show_route(
    cave: Cave, minutes: int, valves: frozenset[str], who: str
) -> Iterator[Step]:
    """Yield each opening on the best route that keeps to a set of valves."""
    pressures = {r: p for r, p in routes(cave, minutes) if valves.issuperset(r)}
    opened = max(pressures, key=pressures.__getitem__)
    table = distance_table(cave)
    walks = [table[a][b] for a, b in zip((START, *opened), opened, strict=False)]
    for n, minute in enumerate(accumulate(walk + 1 for walk in walks)):
        values = {"walk": walks[n], "minute": minute, "rate": cave.rates[opened[n]]}
        so_far = {"pressure so far": pressures[opened[: n + 1]]}
        yield Step(f"{who} {opened[n]}", values | so_far)


def show_part1(cave: Cave) -> Iterator[Step]:
    """Yield the distances from each valve, and then the best route."""
    for valve, row in sorted(distance_table(cave).items()):
        distances = ", ".join(f"{other} {d}" for other, d in sorted(row.items()))
        yield Step(f"From {valve}", {"distances": distances})
    yield from show_route(cave, 30, frozenset(cave.rates), "You open")


def show_part2(cave: Cave) -> Iterator[Step]:
    """Yield both routes of the best pair, and then their total."""
    best, most = best_by_set(cave, 26), part2(cave)
    elephants, yours = next(
        (a, b) for a in best for b in best if not a & b and best[a] + best[b] == most
    )
    yield from show_route(cave, 26, yours, "You open")
    yield from show_route(cave, 26, elephants, "The elephant opens")
    yield Step("In all", {"sets of valves": len(best), "pressure": most})
