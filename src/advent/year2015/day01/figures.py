"""Figures for Not Quite Lisp."""

from advent.drawing.canvas import Canvas
from advent.drawing.plots import chart
from advent.drawing.samples import sample
from advent.year2015.day01 import floors, parse, part2


def journey() -> Canvas:
    """The floor after each of 18 steps. It is first −1 at step 11, and ends at 2."""
    steps = parse(sample(2015, 1))
    points = list(enumerate(floors(steps)))
    canvas = chart({"floor": points}, "steps taken", "floor", dots=True)
    first = part2(steps)
    canvas.dot((first, -1), "orange", radius=7)
    return canvas.text((first, -1), f"step {first}", anchor="end", shift=(-12, 12))
