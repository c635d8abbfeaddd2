"""Figures for Rope Bridge."""

from itertools import product

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2022.day09 import follow, parse


def pulls() -> Canvas:
    """A tail in the middle of 5 by 5 squares, and its step for each outer square."""
    span = range(-2, 3)
    arrows = dict(zip(product((-1, 0, 1), repeat=2), "↖←↙↑ ↓↗→↘", strict=True))
    squares = [(x, y) for x in span for y in span if abs(x * y) < 4]
    steps = {square: follow([(0, 0), square])[-1] for square in squares}
    labels = {square: arrows[step] for square, step in steps.items()} | {(0, 0): "T"}
    touching = [square for square, step in steps.items() if step == (0, 0)]
    canvas = board(span, span, {"blue": touching}, cell=40)
    for square, label in labels.items():
        canvas.text(square, label.strip(), size=22, on="plain")
    return canvas.explain({"blue": "touching"})


def paths() -> Steps:
    """The path of each knot in the sample, shorter and rounder than the one before."""
    path = parse(sample(2022, 9))
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*path, strict=True))
    frames = []
    for knot in range(2, 11):
        leader, path = path, follow(path)
        title = f"Knot {knot} visits {len(set(path))} squares"
        canvas = board(xs, ys, {"blue": leader}, paths={"solid": path}, title=title)
        frames.append(canvas.explain({"blue": "visited by the knot in front"}))
    return Steps(frames)
