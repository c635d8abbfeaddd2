"""The wires to cut, a path across each, and a picture of the two groups."""

from cmath import rect
from collections.abc import Iterator
from math import sqrt

from advent.toolkit.steps import Place, Step
from advent.year2023.day25 import (
    Flow,
    Wiring,
    augment,
    crossing_wires,
    find_group,
    part1,
    search,
)


def disc(names: list[str], centre: float) -> dict[str, Place]:
    """Return places spread evenly over a disc, as in a sunflower."""
    spots = [
        centre + rect(8 * sqrt((n + 0.5) / len(names)), 2.4 * n)
        for n in range(len(names))
    ]
    return {name: (z.real, z.imag) for name, z in zip(names, spots, strict=True)}


def show_part1(wiring: Wiring) -> Iterator[Step]:
    """Yield the size of the graph, three paths across the cut, and the cut."""
    product, group = part1(wiring), find_group(wiring, wiring)
    wires = sum(map(len, wiring.values())) // 2
    yield Step("The graph", {"components": len(wiring), "wires": wires})
    left, right = sorted(group), sorted(wiring.keys() - group)
    flow: Flow = set()
    for number in 1, 2, 3:
        path, _ = search(wiring, flow, left[0], {right[0]})
        flow = augment(flow, path)
        yield Step(f"Path {number} from {left[0]} to {right[0]}", text=" ".join(path))
    places, cut = (
        disc(left, 0) | disc(right, 22),
        sorted(crossing_wires(wiring, group)),
    )
    yield Step(
        "Cut " + ", ".join(map("/".join, cut)),
        {"one group": len(left), "the other": len(right), "product": product},
        points={"component": list(places.values())},
        lines={"wire to cut": [[places[a], places[b]] for a, b in cut]},
    )
