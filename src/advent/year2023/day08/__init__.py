r"""Walk the network, and take the least common multiple of the ghosts' periods.

Part one follows the instructions to `ZZZ`. Part two rests on a property of real inputs:
each ghost is at a goal on the multiples of one number, and on no other step. It tests
that by walking until the ghost arrives at the same goal, at the same place in the
instructions, for a second time.

**Cost.** At most $2nk$ steps a walk, for $n$ nodes and $k$ instructions.
"""

import re
from collections.abc import Iterator
from math import lcm
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.limits import limited


class Network(NamedTuple):
    """The instructions, with 0 for left and 1 for right, and each node's two exits."""

    turns: list[int]
    exits: dict[str, tuple[str, str]]


def parse(text: str) -> Network:
    """Return the instructions and the nodes."""
    letters, lines = text.split("\n\n")
    nodes = re.findall(r"(\w+) = \((\w+), (\w+)\)", lines)
    exits = {node: (left, right) for node, left, right in nodes}
    return Network(["LR".index(letter) for letter in letters], exits)


def walk(network: Network, node: str) -> Iterator[str]:
    """Yield the starting node, and then the node after each step."""
    turns, exits = network
    # This is long enough to reach any loop and go round it twice.
    for step in limited(2 * len(exits) * len(turns), "a walk never reaches its goal"):
        yield node
        node = exits[node][turns[step % len(turns)]]


def part1(network: Network) -> int:
    """Return the number of steps from AAA to ZZZ."""
    route = enumerate(walk(network, "AAA"))
    return next(step for step, node in route if node == "ZZZ")


def ghost_starts(network: Network) -> list[str]:
    """Return the nodes on which the ghosts start."""
    return [node for node in network.exits if node.endswith("A")]


def goal_interval(network: Network, start: str) -> int:
    """Return the number whose multiples are the steps when a ghost is at a goal."""
    arrivals, seen = [], set()
    for step, node in enumerate(walk(network, start)):
        if node.endswith("Z"):
            arrivals.append(step)
            if step != arrivals[0] * len(arrivals):
                raise InputError(f"the ghost from {start} arrives at uneven intervals")
            state = node, step % len(network.turns)
            if state in seen:
                break
            seen.add(state)
    return arrivals[0]


def part2(network: Network) -> int:
    """Return the first step on which every ghost is at a node that ends in Z."""
    intervals = [goal_interval(network, start) for start in ghost_starts(network)]
    return lcm(*intervals)
