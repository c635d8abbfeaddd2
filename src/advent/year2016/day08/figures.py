"""Figures for Two-Factor Authentication."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2016.day08 import Rect, RotateRow, parse, run


def small_screen() -> Steps:
    """A rectangle is lit, a row and a column wrap round, and a second one overlaps."""
    lines = ["rect 4x2", "rotate row y=0 by 3", "rotate column x=0 by 2", "rect 1x2"]
    steps, frames = parse("\n".join(lines)), []
    for done, step in enumerate(steps, 1):
        lit = run(steps[:done], 6, 3)
        if isinstance(step, Rect):
            touched = run([step], 6, 3)
        elif isinstance(step, RotateRow):
            touched = {(x, y) for x, y in lit if y == step.y}
        else:
            touched = {(x, y) for x, y in lit if x == step.x}
        title = f"{lines[done - 1]}: {len(lit)} lit"
        frame = board(
            range(6), range(3), {"blue": lit, "orange": touched}, cell=36, title=title
        )
        frames.append(frame.explain({"blue": "lit", "orange": "just drawn or moved"}))
    return Steps(frames)


def lettering() -> Canvas:
    """The word YES in pixels, with a line after every fifth column."""
    lit = run(parse(sample(2016, 8)), 50, 6)
    canvas = board(range(15), range(6), {"blue": lit}, cell=22)
    for x in range(0, 16, 5):
        canvas.line([(x - 0.5, -1), (x - 0.5, 6)])
    return canvas
