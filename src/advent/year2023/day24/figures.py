"""Figures for Never Tell Me The Odds."""

from advent.drawing.canvas import Canvas, Point
from advent.drawing.layouts import Panels
from advent.drawing.plots import axes
from advent.year2023.day24 import Stone, aim, minus, parse, paths_cross


def at(stone: Stone, time: float) -> Point:
    """Return a stone's x and y at some time."""
    (x, y, _), (vx, vy, _) = stone
    return x + time * vx, y + time * vy


def crossings() -> Canvas:
    """Four paths over a square. B crosses A and C inside it, and D outside it."""
    a, b, c, d = stones = parse(
        "0,1,0 @ 2,1,0\n1,9,0 @ 1,-1,0\n3,4,0 @ 0,1,0\n7,1,0 @ 2,1,0"
    )
    canvas = axes([(0, 0), (10, 10)], "x", "y", size=(300, 300), square=True)
    canvas.box((2, 2), (8, 8), "faint")
    for name, stone, time in zip("ABCD", stones, (5, 8.8, 5.8, 1.5), strict=True):
        canvas.line([at(stone, 0), at(stone, time)], arrow=True)
        canvas.dot(at(stone, 0), "plain", name, radius=11)
    for stone, other, time in (a, b, 3), (c, b, 3), (d, b, 2 / 3), (c, a, -1.5):
        counts = paths_cross(stone, other, 2, 8)
        canvas.dot(at(stone, time), "blue" if counts else "orange", radius=6)
    return canvas.explain(
        {"faint": "test area", "blue": "counts", "orange": "doesn't count"}
    )


def viewpoints() -> Panels:
    """A rock meets three stones in turn. Seen from the rock, all three fly at it."""
    stones = parse("1,4,2 @ 2,-2,1\n7,1,4 @ -1,1,0\n4,7,-1 @ 1,-1,2")
    rock = aim(stones)
    ground, riding = (
        axes([(0, 0), (10, 8)], "x", "y", size=(250, 200), square=True, title=title)
        for title in ("Seen from the ground", "Seen from the rock")
    )
    ground.line([at(rock, 0), at(rock, 4)], "solid", arrow=True)
    for time, stone in enumerate(stones, 1):
        relative = Stone(stone.position, minus(stone.velocity, rock.velocity))
        ground.line([at(stone, 0), at(stone, time)], "blue", arrow=True)
        riding.line([at(relative, 0), at(relative, time - 0.15)], "blue", arrow=True)
        for canvas in ground, riding:
            canvas.dot(at(stone, 0), "blue", time, radius=10)
    for canvas in ground, riding:
        canvas.dot(at(rock, 0), "solid", radius=6)
    ground.explain({"solid": "rock", "blue": "hailstone, with the time it is hit"})
    return Panels([ground, riding])
