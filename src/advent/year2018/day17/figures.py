"""Figures for Reservoir Research."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import Point, find_points
from advent.year2018.day17 import Ground, flow, parse


def flagged(rows: list[bytearray]) -> set[Point]:
    """Return the squares whose flag is set."""
    return find_points((row.decode() for row in rows), "\x01")


def draw(ground: Ground, title: str, pending: list[Point]) -> Canvas:
    """Return the ground, with a dot on each square of the work list."""
    wet, solid = flagged(ground.wet), flagged(ground.solid)
    canvas = board(
        range(len(ground.wet[0])),
        range(len(ground.wet)),
        {"solid": solid, "green": wet, "blue": wet & solid},
        cell=20,
        title=title,
    )
    for square in set(pending) - solid:
        canvas.dot(square)
    return canvas.explain({"solid": "clay", "green": "flowing", "blue": "settled"})


def rules() -> Panels:
    """Water runs off both ends of a ledge, off one end, or settles between walls."""
    ledge, left, right = "y=3, x=498..502", "x=498, y=2..3", "x=502, y=2..3"
    panels = []
    for title, *lines in (
        ("Two holes", ledge),
        ("A wall and a hole", ledge, left),
        ("Two walls", ledge, left, right),
    ):
        ground = Ground(parse("\n".join(lines)).veins)
        pending = [ground.spring]
        for _ in range(3):
            pending += flow(ground, *pending.pop())
        panels.append(draw(ground, title, pending))
    return Panels(panels)


def filling() -> Steps:
    """A cup overflows in two streams, which fill the two sides of a divided basin."""
    ground = Ground(parse(sample(2018, 17)).veins)
    pending, frames = [ground.spring], []
    while pending:
        x, y = pending.pop()
        lands = any(row[x] for row in ground.solid[y + 1 : y + 2])
        pending += (following := flow(ground, x, y))
        if lands and following:
            event = "settles" if ground.solid[y][x] else "spills"
            frames.append(draw(ground, f"Row {y} {event}", pending))
    return Steps([*frames, draw(ground, "The list is empty", pending)])
