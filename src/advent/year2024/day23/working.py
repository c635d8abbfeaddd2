"""The triangles that count, and the number of cliques of each size."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2024.day23 import Group, Network, grow, has_t, triangles


def show_part1(network: Network) -> Iterator[Step]:
    """Yield the triangles with a t in alphabetical order, and then the totals."""
    found = triangles(network)
    counted = sorted(filter(has_t, found))
    for count, triangle in enumerate(counted, 1):
        yield Step(",".join(triangle), {"so far": count})
    yield Step("In all", {"triangles": len(found), "with a t": len(counted)})


def show_part2(network: Network) -> Iterator[Step]:
    """Yield each size of clique, with the first of that size in the alphabet."""
    cliques: list[Group] = [(name,) for name in network]
    while cliques:
        values = {"cliques": len(cliques), "first": ",".join(min(cliques))}
        yield Step(f"Size {len(cliques[0])}", values)
        cliques = grow(cliques, network)
