"""Figures for Transparent Origami."""

from advent.drawing.canvas import Canvas, Point
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2021.day13 import fold, parse, reflect


def mirror() -> Canvas:
    """A strip of columns 0 to 10, creased at 5. Arrows take 7 to 3 and 10 to 0."""
    crease, movers = 5, (7, 10)
    canvas = board(
        range(11),
        range(1),
        {
            "blue": [(reflect(x, crease), 0) for x in movers],
            "orange": [(x, 0) for x in movers],
        },
        cell=32,
    )
    for x in range(11):
        canvas.text((x, 0.9), x)
    canvas.line([(crease, -0.5), (crease, 0.5)]).text((crease, 1.5), "crease")
    for height, x in zip((-1, -1.7), movers, strict=True):
        image = reflect(x, crease)
        canvas.line(
            [(x, -0.5), (x, height), (image, height), (image, -0.5)], arrow=True
        )
        canvas.text((crease, height - 0.3), f"{x - crease} + {crease - image}")
    return canvas.explain({"orange": "before", "blue": "after"})


def folding() -> Steps:
    """Scattered dots are folded left, up and left again, until they spell HI."""
    dots, folds = parse(sample(2021, 13))
    xs, ys = (range(max(values) + 1) for values in zip(*dots, strict=True))
    frames = []
    crease: list[Point]
    for instruction in folds:
        folded = fold(dots, instruction)
        axis, at = instruction
        if axis == "x":
            kept = range(at), ys
            crease = [(at, -0.8), (at, ys[-1] + 0.8)]
        else:
            kept = xs, range(at)
            crease = [(-0.8, at), (xs[-1] + 0.8, at)]
        title = f"{len(dots)} dots, about to be folded along {axis}={at}"
        before = board(xs, ys, {"blue": dots, "orange": dots - folded}, cell=18)
        before.line(crease).explain({"blue": "stays", "orange": "moves"}).title = title
        moved = fold(dots - folded, instruction)
        title = f"{len(folded)} dots after it: {len(dots) - len(folded)} merged"
        after = board(*kept, {"blue": folded, "orange": moved}, cell=18, title=title)
        frames += [before, after]
        dots, (xs, ys) = folded, kept
    return Steps([*frames, board(xs, ys, {"solid": dots}, cell=18, title="The code")])
