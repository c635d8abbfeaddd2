"""The paths from each device, and the legs between the stops."""

from collections.abc import Iterator
from itertools import pairwise
from math import prod

from advent.toolkit.steps import Step
from advent.year2025.day11 import Network, paths_to


def show_part1(network: Network) -> Iterator[Step]:
    """Yield the count for each device that `you` leads to, outputs first."""
    paths, reached = paths_to(network, "out"), {"you"}
    for device in reversed(network):
        if device in reached:
            reached.update(network[device])
    for device, outputs in network.items():
        if device in reached:
            terms = " + ".join(f"{output} {paths[output]}" for output in outputs)
            yield Step(device, {"outputs": terms, "paths to out": paths[device]})


def show_part2(network: Network) -> Iterator[Step]:
    """Yield the three legs of each order, and their product."""
    for stops in ("svr", "dac", "fft", "out"), ("svr", "fft", "dac", "out"):
        legs = {f"{a} to {b}": paths_to(network, b)[a] for a, b in pairwise(stops)}
        for leg, count in legs.items():
            yield Step(leg, {"paths": count})
        yield Step(f"All with {stops[1]} first", {"paths": prod(legs.values())})
