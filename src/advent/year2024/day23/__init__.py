r"""Count triangles by intersecting sets, and find a largest clique by branch and bound.

A triangle through a computer is a link between two of its neighbours. Part one counts
those for each computer that starts with `t`, and then drops that computer, so that no
triangle is met twice.

Part two grows cliques in alphabetical order. A partial clique carries its candidates,
the later computers that are linked to all its members, and is abandoned when members
and candidates together are fewer than the best clique so far.

**Input.** Names have two letters, and a repeated link counts once. The largest clique
must be the only one of its size. The search gives up after five million units of work,
which only a dense network needs.

**Cost.** For $n$ computers with at most $d$ links each, $O(nd^2)$ for part one and
$O(nd\,2^d)$ at worst for part two.
"""

from collections import defaultdict

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Network = dict[str, set[str]]  # each computer's neighbours

MAX_WORK = 5_000_000


def parse(text: str) -> Network:
    """Return the links, each entered in both directions."""
    network: Network = defaultdict(set)
    for line in read_lines(text):
        a, b = line.match("([a-z]{2})-([a-z]{2})", "a link like 'ab-cd'")
        if a == b:
            raise line.error("a link between two different computers")
        network[a].add(b)
        network[b].add(a)
    return dict(network)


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


def largest_cliques(network: Network) -> list[list[str]]:
    """Return every clique of the greatest size, each in alphabetical order."""
    stack = [([a], sorted(b for b in network[a] if b > a)) for a in sorted(network)]
    stack.sort(key=lambda entry: len(entry[1]))  # The most promising is popped first.
    largest: list[list[str]] = []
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
            largest, size = [clique], len(clique)
        else:
            largest.append(clique)
    return largest


def part2(network: Network) -> str:
    """Return the names in the largest clique, joined by commas."""
    clique, *rivals = largest_cliques(network)
    if rivals:
        raise InputError(f"{len(rivals) + 1} groups tie for largest, at {len(clique)}")
    return ",".join(clique)
