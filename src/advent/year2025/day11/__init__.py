"""Count the paths of an acyclic graph by a cached recursion.

The number of paths from a device to a goal is the sum of those numbers over its
outputs. Part one is one such count. A path through given stops splits into independent
legs, so part two multiplies three counts for each order of `dac` and `fft`, and adds
the two products. The cables must form no loop.

**Cost.** $O(d + c)$ additions for $d$ devices and $c$ cables. The recursion is as deep
as the longest path.
"""

from functools import cache

Network = dict[str, list[str]]  # each device's outputs


def parse(text: str) -> Network:
    """Return the outputs of each device."""
    network: Network = {"out": []}
    for line in text.splitlines():
        device, outputs = line.split(":")
        network[device] = outputs.split()
    return network


def count_paths(network: Network, start: str, goal: str) -> int:
    """Return the number of paths from one device to another."""

    @cache
    def paths_from(device: str) -> int:
        if device == goal:
            return 1
        total = 0
        for output in network[device]:
            total += paths_from(output)
        return total

    return paths_from(start)


def part1(network: Network) -> int:
    """Return the number of paths from `you` to `out`."""
    return count_paths(network, "you", "out")


def paths_through(network: Network, first: str, second: str) -> int:
    """Return the number of paths from `svr` to `out` by two stops, in that order."""
    return (
        count_paths(network, "svr", first)
        * count_paths(network, first, second)
        * count_paths(network, second, "out")
    )


def part2(network: Network) -> int:
    """Return the number of paths from `svr` to `out` that visit `dac` and `fft`."""
    dac_first = paths_through(network, "dac", "fft")
    fft_first = paths_through(network, "fft", "dac")
    return dac_first + fft_first
