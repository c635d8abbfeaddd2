"""The walk a step at a time, and then each ghost's first arrivals."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice, pairwise
from math import lcm

from advent.toolkit.errors import InputError
from advent.toolkit.steps import Step
from advent.year2023.day08 import Network, ghost_starts, part1, walk


def show_part1(network: Network) -> Iterator[Step]:
    """Yield each step of the walk from AAA."""
    moves = pairwise(islice(walk(network, "AAA"), part1(network) + 1))
    for step, ((here, there), turn) in enumerate(zip(moves, cycle(network.turns)), 1):
        yield Step(f"Step {step}", {"from": here, "turn": "LR"[turn], "to": there})


def show_part2(network: Network) -> Iterator[Step]:
    """Yield up to three arrivals of each ghost, which show whether they are even."""
    multiple = 1
    for start in ghost_starts(network):
        route, arrivals = enumerate(walk(network, start)), {}
        with suppress(InputError):  # A ghost may arrive fewer than three times.
            for step, node in islice((at for at in route if at[1].endswith("Z")), 3):
                arrivals[step] = f"{node} on step {step}"
        multiple = lcm(multiple, min(arrivals))
        listed = ", ".join(arrivals.values())
        values = {"arrivals": listed, "lcm of first arrivals": multiple}
        yield Step(f"The ghost from {start}", values)
