"""Figures for Unstable Diffusion."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import Point
from advent.year2022.day23 import parse, play_round, proposal


def _point(canvas: Canvas, arrows: dict[Point, Point]) -> Canvas:
    for (x, y), (dx, dy) in arrows.items():
        canvas.line([(x - dx / 3, y - dy / 3), (x + dx / 3, y + dy / 3)], arrow=True)
    return canvas


def rounds() -> Steps:
    """The sample's elves propose moves and spread out, until round 10 moves nobody."""
    elves, frames = parse(sample(2022, 23)), []
    for done in range(10):
        after = play_round(elves, done)
        wanted = {elf: proposal(elves, elf, done) for elf in sorted(elves)}
        arrows = {
            (x, y): (to_x - x, to_y - y)
            for (x, y), (to_x, to_y) in wanted.items()
            if (to_x, to_y) != (x, y)
        }
        first = ("north", "south", "west", "east")[done % 4]
        canvas = board(
            range(-3, 8),
            range(-3, 8),
            {"solid": elves, "orange": arrows, "blue": elves - after},
            title=f"Round {done + 1}: {first} first",
        )
        _point(canvas, arrows)
        frames.append(
            canvas.explain({"blue": "moves", "orange": "clashes", "solid": "stays"})
        )
        elves = after
    return Steps(frames)


def clashes() -> Panels:
    """An elf that proposes north has seen that the target's two sides are empty."""
    row = [(0, 1), (1, 1), (2, 1)]
    seen = board(range(3), range(3), {"green": row, "blue": [(1, 2)]}, cell=36)
    _point(seen, {(1, 2): (0, -1)}).title = "No rival from the sides"
    rivals = {(1, 0): (0, 1), (1, 2): (0, -1)}
    met = board(range(3), range(3), {"green": row, "blue": rivals}, cell=36)
    _point(met, rivals).title = "The only clash"
    return Panels([seen, met.explain({"green": "known to be empty", "blue": "elf"})])
