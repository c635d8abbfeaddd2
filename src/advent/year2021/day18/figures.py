"""Figures for Snailfish."""

from itertools import permutations
from random import Random

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import tree
from advent.drawing.layouts import Steps
from advent.drawing.plots import axes
from advent.year2021.day18 import Number, add, explode, magnitude, pair_up, parse, split
from advent.year2021.day18.fast import ceilings
from advent.year2021.day18.inputs import generate

TERMS = "[[8,[7,[6,5]]],2]\n[3,4]"


def draw(number: Number, title: str = "") -> Canvas:
    """Return a number's tree, with its two lists underneath."""
    children: dict[int, list[int]] = {}
    waiting: dict[int, int] = {}
    for node, depth in enumerate(number.depths):
        while depth in waiting:
            parent = -1 - len(children)
            children[parent] = [waiting.pop(depth), node]
            node, depth = parent, depth - 1
        waiting[depth] = node
    labels = {**dict.fromkeys(children, ""), **dict(enumerate(number.values))}
    deep = [leaf for leaf, depth in enumerate(number.depths) if depth > 4]
    large = [leaf for leaf, value in enumerate(number.values) if value > 9]
    canvas = tree(
        waiting[0],
        children,
        labels=labels,
        marks={"orange": deep + large},
        spacing=(42, 40),
        title=title,
    )
    for y, (name, row) in enumerate(zip(number._fields, number, strict=True)):
        level = max(number.depths) + 1 + 0.7 * y
        canvas.text((-0.7, level), name, anchor="end")
        for x, item in enumerate(row):
            canvas.box((x - 0.5, level - 0.35), (x + 0.5, level + 0.35), "blue", item)
    return canvas


def flattened() -> Canvas:
    """A tree with five leaves, above the lists of their values and their depths."""
    return draw(parse(TERMS)[0])


def reduction() -> Steps:
    """A sum is reduced by an explosion, a split, another explosion and a split."""
    number = pair_up(*parse(TERMS))
    frames = [draw(number, "The new pair")]
    while (exploded := explode(number)) or split(number):
        frames.append(
            draw(number, "After an explosion" if exploded else "After a split")
        )
    return Steps(frame.explain({"orange": "too deep or too large"}) for frame in frames)


def bound() -> Canvas:
    """Magnitudes of sums against their digit totals, all under a rising ceiling."""
    pairs = permutations(parse(generate(Random(3), 0.14)), 2)
    sums = [(sum(a.values + b.values), magnitude(add(a, b))) for a, b in pairs]
    ceiling, best = list(enumerate(ceilings()[:201])), max(size for _, size in sums)
    canvas = axes(ceiling + sums, "total of the digits", "magnitude", size=(340, 240))
    for total, size in sums:
        canvas.dot((total, size), "solid", radius=1.5)
    cutoff = max(total for total, size in ceiling if size <= best)
    canvas.line(ceiling, "blue").line(
        [(cutoff, 0), (cutoff, best), (200, best)], "orange"
    )
    return canvas.explain(
        {"blue": "ceiling", "orange": "best magnitude, and the cut-off"}
    )
