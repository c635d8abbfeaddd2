"""Figures for Operation Order."""

from advent.drawing.canvas import Canvas
from advent.year2020.day18 import addition_first


def factors() -> Canvas:
    """The line 2 + 3 * 4 + 5 * 2 is cut at each star, into the sums 5, 9 and 2."""
    flat = "2 + 3 * 4 + 5 * 2"
    canvas = Canvas((110, 36), title=f"The product is {addition_first(flat)}")
    for x, factor in enumerate(flat.split(" * ")):
        canvas.box((x, 0), (x + 0.7, 1), "blue", factor)
        canvas.line([(x + 0.35, 1.1), (x + 0.35, 1.9)], arrow=True)
        canvas.box((x, 2), (x + 0.7, 3), "blue", addition_first(factor))
        if x:
            canvas.text((x - 0.15, 0.5), "*").text((x - 0.15, 2.5), "*")
    return canvas.explain({"blue": "one factor"})
