r"""Find each ghost's loop, and line the loops up by the Chinese remainder theorem.

A ghost repeats itself once it begins the instructions at a node where it has begun them
before. That gives a lead-in, a period $p$, and the steps on which it is at a goal. A
meeting before every ghost is in its loop is found by direct test. After that, each
ghost allows a set of remainders modulo its $p$. Two sets merge into one modulo
$\operatorname{lcm}(p, q)$, with a member for each pair of remainders that agree modulo
$\gcd(p, q)$. The answer is the first step, past all the lead-ins, with a remainder in
the final set. Loops may begin anywhere and hold any number of goals.

**Cost.** At most $nk$ steps a ghost, for $n$ nodes and $k$ instructions. The remainders
can number the product of the loops' goal counts, which is 1 in real inputs. It gives up
after 3,000,000 steps or 1,000,000 remainders, shared equally among the ghosts.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from math import gcd, lcm
from typing import NamedTuple

from advent.toolkit.congruences import solve_congruences
from advent.toolkit.errors import InputError
from advent.year2023.day08 import Network, ghost_starts

MAX_STEPS = 3_000_000
MAX_REMAINDERS = 1_000_000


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
    starts = ghost_starts(network)
    ghosts = [track(network, node, MAX_STEPS // len(starts)) for node in starts]
    last_to_loop = max(ghosts, key=lambda ghost: ghost.lead)
    for step in sorted(last_to_loop.arrivals):
        if all(ghost.at_goal(step) for ghost in ghosts):
            return step
    return meeting_in_loops(ghosts)
