r"""Find triangles among each computer's neighbours, and grow cliques name by name.

Part one tries every pair of a computer's neighbours for a link. Part two starts with
the cliques of one computer, and makes all those of the next size by adding an
alphabetically later name that is linked to every member, until there are none.

**Assumes** that there is a single largest clique.

**Cost.** For $n$ computers with at most $d$ links each, $O(nd^2)$ for part one. Part
two lists every clique, of which there are at most $n\,2^d$.
"""

from collections import defaultdict
from itertools import combinations

from advent.toolkit.errors import InputError

Network = dict[str, set[str]]  # each computer's neighbours
Group = tuple[str, ...]  # computers, in alphabetical order


def parse(text: str) -> Network:
    """Return the links, each entered in both directions."""
    network: Network = defaultdict(set)
    for line in text.split():
        a, b = line.split("-")
        network[a].add(b)
        network[b].add(a)
    return dict(network)


def triangles(network: Network) -> set[Group]:
    """Return the sets of three computers that are all linked to each other."""
    found = set()
    for a in network:
        for b, c in combinations(network[a], 2):
            if c in network[b]:
                found.add(tuple(sorted([a, b, c])))
    return found


def has_t(group: Group) -> bool:
    """Return whether some name in a group starts with t."""
    return any(name.startswith("t") for name in group)


def part1(network: Network) -> int:
    """Return the number of triangles with a computer whose name starts with t."""
    return sum(has_t(triangle) for triangle in triangles(network))


def grow(cliques: list[Group], network: Network) -> list[Group]:
    """Return the cliques that add one later name to any of those given."""
    larger = []
    for clique in cliques:
        for name in network[clique[-1]]:
            if name > clique[-1] and network[name].issuperset(clique):
                larger.append((*clique, name))
    return larger


def password(cliques: list[Group]) -> str:
    """Return the names in the only clique, joined by commas."""
    if len(cliques) > 1:
        raise InputError(f"{len(cliques)} groups tie for largest, at {len(cliques[0])}")
    return ",".join(cliques[0])


def part2(network: Network) -> str:
    """Return the password of the largest clique."""
    cliques: list[Group] = [(name,) for name in network]
    while larger := grow(cliques, network):
        cliques = larger
    return password(cliques)
