"""Figures for Monitoring Station."""

from math import dist

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.toolkit.grid import Point
from advent.year2019.day10 import directions, firing_order, parse

MAP = "#..#..#\n...#...\n##.#..#\n#...#..\n.#...#."
STATION = (3, 2)


def survey() -> tuple[dict[Point, Point], set[Point]]:
    """Return each target's direction, in firing order, and the visible targets."""
    order = firing_order(STATION, parse(MAP).asteroids)
    ways = dict(zip(order, directions(STATION, order), strict=True))
    farthest_first = sorted(order, key=lambda target: -dist(STATION, target))
    return ways, set({ways[target]: target for target in farthest_first}.values())


def sight() -> Canvas:
    """Lines run from a station to eleven asteroids, which have eight directions."""
    ways, visible = survey()
    canvas = board(range(7), range(5), cell=62)
    for target in ways:
        canvas.line([STATION, target], "plain")
    for target, (dx, dy) in ways.items():
        label = f"{dx},{dy}".replace("-", "−")
        canvas.dot(target, "blue" if target in visible else "orange", label, 14)
    canvas.dot(STATION, "solid", radius=10)
    return canvas.explain({"solid": "station", "blue": "visible", "orange": "hidden"})


def sweep() -> Canvas:
    """The same asteroids, numbered clockwise: eight in one turn, three in the next."""
    ways, visible = survey()
    canvas = board(range(7), range(5), cell=48)
    for target in ways:
        canvas.line([STATION, target], "plain")
    for shot, target in enumerate(ways, 1):
        canvas.dot(target, "blue" if target in visible else "orange", shot, 14)
    canvas.dot(STATION, "solid", radius=10)
    return canvas.explain({"blue": "first turn", "orange": "second turn"})
