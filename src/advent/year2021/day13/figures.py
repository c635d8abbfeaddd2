"""Figures for Transparent Origami."""

from advent.drawing.canvas import Canvas, Point
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2021.day13 import Vertical, fold, parse, reflect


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
        labels={(x, 0): x for x in range(11)},
        cell=32,
    )
    canvas.line([(crease, 0.5), (crease, 1)]).text((crease, 1.3), "crease")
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
    xs, ys = (range(max(axis) + 1) for axis in zip(*dots, strict=True))
    frames = []
    crease: list[Point]
    for instruction in folds:
        folded = fold(dots, instruction)
        if isinstance(instruction, Vertical):
            name, kept = f"x={instruction.x}", (range(instruction.x), ys)
            crease = [(instruction.x, -0.8), (instruction.x, ys[-1] + 0.8)]
        else:
            name, kept = f"y={instruction.y}", (xs, range(instruction.y))
            crease = [(-0.8, instruction.y), (xs[-1] + 0.8, instruction.y)]
        title = f"{len(dots)} dots, about to be folded along {name}"
        before = board(xs, ys, {"blue": dots, "orange": dots - folded}, cell=18)
        before.line(crease).explain({"blue": "stays", "orange": "moves"}).title = title
        moved = fold(dots - folded, instruction)
        title = f"{len(folded)} dots after it: {len(dots) - len(folded)} merged"
        after = board(*kept, {"blue": folded, "orange": moved}, cell=18, title=title)
        frames += [before, after]
        dots, (xs, ys) = folded, kept
    return Steps([*frames, board(xs, ys, {"solid": dots}, cell=18, title="The code")])
