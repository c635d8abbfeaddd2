"""The paths from each device, and the legs between the stops."""

from collections.abc import Iterator
from graphlib import TopologicalSorter
from itertools import pairwise

from advent.toolkit.steps import Step
from advent.year2025.day11 import Network, count_paths, paths_through


def show_part1(network: Network) -> Iterator[Step]:
    """Yield the count for each device that `you` leads to, outputs first."""
    order, reached = list(TopologicalSorter(network).static_order()), {"you"}
    for device in reversed(order):
        if device in reached:
            reached.update(network[device])
    paths: dict[str, int] = {}
    for device in order:
        if device in reached:
            paths[device] = count_paths(network, device, "out")
            terms = " + ".join(f"{o} {paths[o]}" for o in network[device]) or "none"
            yield Step(device, {"outputs": terms, "paths to out": paths[device]})


def show_part2(network: Network) -> Iterator[Step]:
    """Yield the three legs of each order, and their product."""
    for first, second in ("dac", "fft"), ("fft", "dac"):
        for a, b in pairwise(["svr", first, second, "out"]):
            yield Step(f"{a} to {b}", {"paths": count_paths(network, a, b)})
        total = paths_through(network, first, second)
        yield Step(f"All with {first} first", {"paths": total})
