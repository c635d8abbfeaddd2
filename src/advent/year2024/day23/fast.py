r"""Count triangles without listing them, and find a largest clique by branch and bound.

Part one counts the links among the neighbours of each computer that starts with `t`,
and then drops that computer. In part two, a partial clique carries its candidates, the
later computers that are linked to all its members. It is abandoned when members and
candidates together are fewer than the best clique so far.

**Cost.** $O(nd\,2^d)$ at worst, for $n$ computers with at most $d$ links each. The
search gives up after five million units of work, which only a dense network needs.
"""

from advent.toolkit.errors import InputError
from advent.year2024.day23 import Group, Network, password

MAX_WORK = 5_000_000


def part1(network: Network) -> int:
    """Return the number of triangles with a computer whose name starts with t."""
    done: set[str] = set()
    count = 0
    for computer in network:
        if computer.startswith("t"):
            around = network[computer] - done
            count += sum(len(network[other] & around) for other in around) // 2
            done.add(computer)
    return count


def largest_cliques(network: Network) -> list[Group]:
    """Return every clique of the greatest size."""
    stack = [([a], sorted(b for b in network[a] if b > a)) for a in sorted(network)]
    stack.sort(key=lambda entry: len(entry[1]))  # The most promising is popped first.
    largest: list[Group] = []
    size = work = 0
    while stack:
        clique, candidates = stack.pop()
        work += len(clique) + len(candidates)
        if work > MAX_WORK:
            raise InputError("the network is too dense to search for its largest group")
        if len(clique) + len(candidates) < size:
            continue
        if candidates:
            first, *rest = candidates
            linked = [other for other in rest if other in network[first]]
            stack += [(clique, rest), ([*clique, first], linked)]
        elif len(clique) > size:
            largest, size = [tuple(clique)], len(clique)
        else:
            largest.append(tuple(clique))
    return largest


def part2(network: Network) -> str:
    """Return the password of the largest clique."""
    return password(largest_cliques(network))
