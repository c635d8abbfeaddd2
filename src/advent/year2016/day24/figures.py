"""Figures for Air Duct Spelunking."""

from itertools import combinations, pairwise, permutations

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, ring_layout
from advent.drawing.grids import grid
from advent.drawing.samples import sample
from advent.toolkit.grid import neighbours
from advent.toolkit.search import breadth_first
from advent.year2016.day24 import parse


def flood() -> Canvas:
    """A small maze in which every open cell shows its distance from marker 0."""
    text = sample(2016, 24)
    maze = parse(text)
    rows = [list(row) for row in text.split()]
    search = breadth_first(maze.markers[0], lambda c: maze.cells & {*neighbours(c)})
    for (x, y), steps in search:
        rows[y][x] = str(steps)
    canvas = grid(rows, {"orange": maze.markers}, cell=28)
    return canvas.explain({"orange": "a marker"})


def orders() -> Canvas:
    """Five markers joined by their distances. The best route is 0, 3, 1, 2, 4."""
    distances = parse(sample(2016, 24)).distances
    markers = range(len(distances))
    routes = (list(pairwise((0, *order))) for order in permutations(markers[1:]))
    best = min(routes, key=lambda legs: sum(distances[a][b] for a, b in legs))
    weights = {(a, b): distances[a][b] for a, b in combinations(markers, 2)}
    canvas = graph(
        ring_layout(markers, radius=2),
        weights,
        weights=weights,
        marks={"blue": [0]},
        edge_marks={"orange": best},
    )
    return canvas.explain({"blue": "start", "orange": "the shortest route"})
