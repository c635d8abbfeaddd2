r"""Count the paths of an acyclic graph by adding along a topological order.

The number of paths from a start to a device is the sum of those numbers over the
devices that feed it. Part one is one such count. A path through given stops splits into
independent legs, so part two multiplies three counts for each order of `dac` and `fft`,
and adds the two products.

**Input.** The cables must form no loop, and every device but `out` needs exactly one
line. An output that is listed twice is two cables. A part needs only the devices that
it names, and a count may have up to 1,000 digits.

**Cost.** $O(d + c)$ additions for $d$ devices and $c$ cables.
"""

from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from math import prod

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MAX_DIGITS = 1_000

Network = dict[str, list[str]]  # each device's outputs


def parse(text: str) -> Network:
    """Return the devices, each one before all those that it feeds."""
    network: Network = {"out": []}
    for line in read_lines(text):
        device, outputs = line.match(
            r"([a-z]+):((?: [a-z]+)*)", "a device and its outputs, like 'abc: def out'"
        )
        if device in network:
            raise line.error("a new device, other than 'out'")
        network[device] = outputs.split()
    return in_flow_order(network)


def in_flow_order(network: Network) -> Network:
    """Return the same network, ordered so that every cable leads to a later device."""
    try:
        # graphlib puts a key after the things listed for it, the reverse of the flow.
        order = list(TopologicalSorter(network).static_order())[::-1]
    except CycleError as error:
        raise InputError(f"the cables loop through '{error.args[1][0]}'") from None
    if missing := set(order) - network.keys():
        raise InputError(f"'{min(missing)}' has no line (is this all of the input?)")
    return {device: network[device] for device in order}


def paths_from(network: Network, start: str) -> dict[str, int]:
    """Return the number of paths from `start` to each device."""
    paths = dict.fromkeys(network, 0) | {start: 1}
    too_many = 10**MAX_DIGITS
    for device, outputs in network.items():
        if count := paths[device]:
            if count >= too_many:
                raise InputError(f"a count of paths has over {MAX_DIGITS:,} digits")
            for output in outputs:
                paths[output] += count
    return paths


def count_paths(network: Network, *stops: str) -> int:
    """Return the number of paths from the first stop to the last, via the others."""
    for stop in stops:
        if stop not in network:
            raise InputError(f"this part needs a device called '{stop}'")
    return prod(paths_from(network, start)[end] for start, end in pairwise(stops))


def part1(network: Network) -> int:
    """Return the number of paths from `you` to `out`."""
    return count_paths(network, "you", "out")


def part2(network: Network) -> int:
    """Return the number of paths from `svr` to `out` that visit `dac` and `fft`."""
    dac_first = count_paths(network, "svr", "dac", "fft", "out")
    fft_first = count_paths(network, "svr", "fft", "dac", "out")
    return dac_first + fft_first
