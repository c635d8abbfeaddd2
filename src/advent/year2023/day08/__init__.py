r"""Find each ghost's loop, and line the loops up by the Chinese remainder theorem.

Part one walks. In part two, a ghost repeats itself once it begins the instructions at a
node where it has begun them before. That gives a lead-in, a period $p$, and the steps
on which it is at a goal. A meeting before every ghost is in its loop is found by direct
test. After that, each ghost allows a set of remainders modulo its $p$. Two sets merge
into one modulo $\operatorname{lcm}(p, q)$, with a member for each pair of remainders
that agree modulo $\gcd(p, q)$. The answer is the first step, past all the lead-ins,
with a remainder in the final set.

**Input.** Nothing is assumed about the loops: they may begin anywhere and hold any
number of goals. A part refuses to walk more than 3,000,000 steps, and part two to build
more than 1,000,000 remainders; both allowances are shared equally among the ghosts.

**Cost.** At most $nk$ steps a ghost, for $n$ nodes and $k$ instructions. The remainders
can number the product of the loops' goal counts, which is 1 in the real inputs seen.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, islice
from math import gcd, lcm
from typing import NamedTuple

from advent.toolkit.congruences import solve_congruences
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_sections

MAX_STEPS = 3_000_000
MAX_REMAINDERS = 1_000_000


class Network(NamedTuple):
    """The instructions, with 0 for left and 1 for right, and each node's two exits."""

    turns: list[int]
    exits: dict[str, tuple[str, str]]


def parse(text: str) -> Network:
    """Return the instructions and the nodes."""
    (first, *extra), lines = read_sections(text, "the instructions", "the nodes")
    [letters] = first.match(r"([LR]+)", "instructions like 'LRRL'")
    if extra:
        raise extra[0].error("a blank line")
    name, exits = "([A-Z0-9]{3})", {}
    for line in lines:
        node, left, right = line.match(
            rf"{name} = \({name}, {name}\)", "a node like 'ABC = (DEF, GHI)'"
        )
        if node in exits:
            raise line.error("a node that isn't listed already")
        exits[node] = left, right
    if unknown := {node for pair in exits.values() for node in pair} - exits.keys():
        raise InputError(f"node {min(unknown)} has no line (is this all of the input?)")
    return Network(["LR".index(letter) for letter in letters], exits)


def part1(network: Network) -> int:
    """Return the number of steps from AAA to ZZZ."""
    turns, exits = network
    if "AAA" not in exits:
        raise InputError("there is no node AAA to start from")
    node, states = "AAA", len(exits) * len(turns)
    for step, turn in enumerate(islice(cycle(turns), min(states, MAX_STEPS)), 1):
        node = exits[node][turn]
        if node == "ZZZ":
            return step
    if states > MAX_STEPS:
        raise InputError(f"the walk doesn't reach ZZZ within {MAX_STEPS:,} steps")
    raise InputError("the walk never reaches ZZZ")


class Schedule(NamedTuple):
    """When a ghost is at a goal. From step `lead` on, it repeats every `period`."""

    lead: int
    period: int
    arrivals: set[int]  # all those before step lead + period

    def at_goal(self, step: int) -> bool:
        """Return whether the ghost is at a goal after any number of steps."""
        if step >= self.lead:
            step = self.lead + (step - self.lead) % self.period
        return step in self.arrivals


def track(network: Network, node: str, limit: int = MAX_STEPS) -> Schedule:
    """Return the schedule of the ghost that starts from a node."""
    turns, exits = network
    began: dict[str, int] = {}
    arrivals, walked = set(), 0
    while node not in began:
        if walked + len(turns) > limit:
            raise InputError(f"a ghost doesn't start to repeat within {limit:,} steps")
        began[node] = walked
        for step, turn in enumerate(turns, walked):
            if node[2] == "Z":
                arrivals.add(step)
            node = exits[node][turn]
        walked += len(turns)
    return Schedule(began[node], walked - began[node], arrivals)


def common_remainders(known: list[int], period: int, ghost: Schedule) -> Iterator[int]:
    """Yield the steps of a joint period that suit a ghost and a known remainder."""
    shared = gcd(period, ghost.period)
    partners = defaultdict(list)
    for step in ghost.arrivals:
        if step >= ghost.lead:
            partners[step % shared].append(step % ghost.period)
    for remainder in known:
        for partner in partners[remainder % shared]:
            yield solve_congruences([(remainder, period), (partner, ghost.period)])


def meeting_in_loops(ghosts: list[Schedule]) -> int:
    """Return the first step, past every lead-in, with all the ghosts at goals."""
    known, period = [0], 1
    limit = MAX_REMAINDERS // len(ghosts)
    for ghost in sorted(ghosts, key=lambda ghost: len(ghost.arrivals)):
        known = list(islice(common_remainders(known, period, ghost), limit + 1))
        if len(known) > limit:
            raise InputError(f"the loops line up in more than {limit:,} ways")
        period = lcm(period, ghost.period)
    if not known:
        raise InputError("the ghosts are never all at goals together")
    lead = max(ghost.lead for ghost in ghosts)
    return min(lead + (remainder - lead) % period for remainder in known)


def part2(network: Network) -> int:
    """Return the first step on which every ghost is at a node that ends in Z."""
    starts = [node for node in network.exits if node.endswith("A")]
    if not starts:
        raise InputError("no node ends in A")
    ghosts = [track(network, node, MAX_STEPS // len(starts)) for node in starts]
    last_to_loop = max(ghosts, key=lambda ghost: ghost.lead)
    for step in sorted(last_to_loop.arrivals):
        if all(ghost.at_goal(step) for ghost in ghosts):
            return step
    return meeting_in_loops(ghosts)
