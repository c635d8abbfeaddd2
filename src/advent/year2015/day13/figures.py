"""Figures for Knights of the Dinner Table."""

from itertools import combinations, pairwise, permutations

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, ring_layout
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2015.day13 import Bonds, best_circle, parse, with_you

NAMES = dict(enumerate(["Ann", "Ben", "Cy", "Di", "you"]))


def _best_table(bonds: Bonds) -> Canvas:
    best = best_circle(bonds)
    for order in permutations(range(len(bonds))):
        weights = {(a, b): bonds[a][b] for a, b in pairwise([*order, order[0]])}
        if sum(weights.values()) == best:
            break
    places = ring_layout(order, radius=1.3)
    return graph(places, weights, labels=NAMES, weights=weights, title=f"Total {best}")


def all_bonds() -> Canvas:
    """Four guests and their six bonds. The best circle is Ann, Cy, Ben, Di."""
    bonds = parse(sample(2015, 13))
    weights = {(a, b): bonds[a][b] for a, b in combinations(range(4), 2)}
    return graph(
        {0: (-2.2, 3), 1: (2.2, 3), 2: (0, 0), 3: (0, 1.8)},
        weights,
        labels=NAMES,
        weights=weights,
        edge_marks={"blue": pairwise([0, 2, 1, 3, 0])},
    ).explain({"blue": "the best circle"})


def tables() -> Panels:
    """The best table without you totals 14. With you, Ann joins Ben and it is 20."""
    bonds = parse(sample(2015, 13))
    return Panels([_best_table(bonds), _best_table(with_you(bonds))])
