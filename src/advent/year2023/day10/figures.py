"""Figures for Pipe Maze."""

from itertools import pairwise, product

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2023.day10 import STEPS, TURNS, parse, part1


def pipes() -> Canvas:
    """The sample's pipes. One closed loop runs through S, and the others are scraps."""
    rows, loop = sample(2023, 10).split(), parse(sample(2023, 10))
    canvas = board(range(len(rows[0])), range(len(rows)), cell=34)
    for x, y in sorted(find_points(rows, "|-LJ7F") - set(loop)):
        openings = (STEPS[heading] for heading in TURNS[rows[y][x]].values())
        one, other = ((x + dx / 2, y + dy / 2) for dx, dy in openings)
        canvas.line([one, (x, y), other], "plain")
    canvas.line([*loop, loop[0]], "blue").dot(loop[0], "blue", "S", 13)
    return canvas.dot(loop[part1(loop)], "orange", part1(loop), 13)


def polygon() -> Canvas:
    """The loop as a polygon, with 11 centres inside. A pocket of four is outside."""
    rows, loop = sample(2023, 10).split(), parse(sample(2023, 10))
    canvas = Canvas(34).polygon(loop, "faint").line([*loop, loop[0]], "blue")
    uprights = [min(a, b) for a, b in pairwise([*loop, loop[0]]) if a[0] == b[0]]
    for x, y in product(range(len(rows[0])), range(len(rows))):
        if (x, y) in loop:
            canvas.dot((x, y), "blue", radius=4)
        elif sum(u < x and v == y for u, v in uprights) % 2:
            canvas.dot((x, y), "orange", radius=7)
        else:
            canvas.dot((x, y), "solid", radius=2)
    return canvas.explain({"blue": "the loop", "orange": "inside", "solid": "outside"})
