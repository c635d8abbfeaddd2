"""Figures for the guide to Dijkstra's algorithm and A*."""

from advent.drawing.graphs import graph
from advent.drawing.grids import Marks, board
from advent.drawing.layouts import Panels, Steps
from advent.toolkit.grid import Point, neighbours
from advent.toolkit.search import cheapest_first


def settling() -> Steps:
    """Four nodes are settled in turn. The cost of b falls from 7 to 5 on the way."""
    prices = {("s", "a"): 2, ("s", "b"): 7, ("a", "b"): 3, ("a", "t"): 8, ("b", "t"): 1}
    places = {"s": (0, 1), "a": (1, 0), "b": (1, 2), "t": (2, 1)}
    roads = {a: [(b, n) for (x, b), n in prices.items() if x == a] for a in places}
    costs, settled, frames = {"s": 0}, [], []
    for node, cost in cheapest_first("s", roads.__getitem__):
        settled.append(node)
        for other, price in roads[node]:
            costs[other] = min(costs.get(other, cost + price), cost + price)
        frame = graph(
            places,
            prices,
            directed=True,
            labels={name: f"{name} {costs.get(name, '?')}" for name in places},
            weights=prices,
            marks={"orange": costs, "blue": settled},
            spacing=(120, 64),
            title=f"{node} is settled at {cost}",
        )
        frames.append(
            frame.explain({"blue": "settled", "orange": "in the priority queue"})
        )
    return Steps(frames)


def guided() -> Panels:
    """Dijkstra's algorithm floods most of a grid, and A* a band towards the goal."""
    start, goal, wall = (3, 4), (11, 4), [(7, y) for y in range(2, 7)]
    floor = {(x, y) for x in range(13) for y in range(9)}.difference(wall)

    def moves(cell: Point) -> list[tuple[Point, int]]:
        return [(other, 1) for other in neighbours(cell) if other in floor]

    def distance(cell: Point) -> int:
        return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])

    panels = []
    for name, heuristic in ("Dijkstra", None), ("A*", distance):
        order = [cell for cell, _ in cheapest_first(start, moves, heuristic)]
        settled = order[: order.index(goal) + 1]
        marks: Marks = {"solid": wall, "blue": settled}
        panel = board(
            range(13), range(9), marks, labels={start: "S", goal: "G"}, cell=20
        )
        panel.title = f"{name}: {len(settled)} cells settled"
        panels.append(panel)
    return Panels(panels)
