"""Count the paths of an acyclic graph by adding along a topological order.

The number of paths from a device to a goal is the sum of those numbers over its
outputs, so the devices are handled outputs first. Part one is one such count. A path
through given stops splits into independent legs, so part two multiplies three counts
for each order of `dac` and `fft`, and adds the two products.

**Cost.** $O(d + c)$ additions for $d$ devices and $c$ cables.
"""

from graphlib import CycleError, TopologicalSorter

from advent.toolkit.errors import InputError

Network = dict[str, list[str]]  # each device's outputs


def outputs_first(network: Network) -> Network:
    """Return the same network, with every device after all of its outputs."""
    try:
        order = list(TopologicalSorter(network).static_order())
    except CycleError as error:
        raise InputError(f"the cables loop through '{error.args[1][0]}'") from None
    return {device: network[device] for device in order}


def parse(text: str) -> Network:
    """Return the devices, in an order that is ready for counting."""
    network: Network = {"out": []}
    for line in text.splitlines():
        device, outputs = line.split(":")
        network[device] = outputs.split()
    return outputs_first(network)


def paths_to(network: Network, goal: str) -> dict[str, int]:
    """Return the number of paths from each device to the goal."""
    paths = dict.fromkeys(network, 0)
    paths[goal] = 1
    for device, outputs in network.items():
        for output in outputs:
            paths[device] += paths[output]
    return paths


def part1(network: Network) -> int:
    """Return the number of paths from `you` to `out`."""
    return paths_to(network, "out")["you"]


def part2(network: Network) -> int:
    """Return the number of paths from `svr` to `out` that visit `dac` and `fft`."""
    to_dac, to_fft, to_out = (paths_to(network, end) for end in ("dac", "fft", "out"))
    dac_first = to_dac["svr"] * to_fft["dac"] * to_out["fft"]
    fft_first = to_fft["svr"] * to_dac["fft"] * to_out["dac"]
    return dac_first + fft_first
