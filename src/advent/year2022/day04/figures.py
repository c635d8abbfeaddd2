"""Figures for Camp Cleanup."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import board
from advent.drawing.layouts import Panels
from advent.year2022.day04 import Range, contains, overlaps


def strips(a: Range, b: Range, title: str) -> Canvas:
    """Return two ranges as rows of numbered sections, with a above b."""
    rows = [[(x, y) for x in range(r.first, r.last + 1)] for y, r in enumerate((a, b))]
    labels = {(x, y): x for row in rows for x, y in row}
    marks: dict[Tone, list[tuple[int, int]]] = {"blue": rows[0], "orange": rows[1]}
    canvas = board(range(1, 10), range(2), marks, labels=labels, cell=26, title=title)
    return canvas.explain({"blue": "a", "orange": "b"})


def nesting() -> Panels:
    """The range 3-7 holds 4-6 and 3-5, lies inside 3-9, and only crosses 5-8."""
    a, panels = Range(3, 7), []
    for b in Range(4, 6), Range(3, 5), Range(3, 9), Range(5, 8):
        otherwise = "b contains a" if contains(b, a) else "neither contains the other"
        panels.append(strips(a, b, "a contains b" if contains(a, b) else otherwise))
    return Panels(panels)


def missing() -> Panels:
    """The range 4-6 misses 7-9 and 1-3, and overlaps 6-8 and 2-8."""
    a, panels = Range(4, 6), []
    for b in Range(7, 9), Range(1, 3), Range(6, 8), Range(2, 8):
        gap = "a ends before b starts" if a.last < b.first else "b ends before a starts"
        panels.append(strips(a, b, "they overlap" if overlaps(a, b) else gap))
    return Panels(panels)
