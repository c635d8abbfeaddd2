"""Figures for Adapter Array."""

from math import pi, sin

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.layouts import Steps
from advent.year2020.day10 import count_ways, parse


def counting() -> Steps:
    """Ratings 0, 1, 2, 3, 5, 6 and 9 are reached in 1, 1, 2, 4, 6, 10 and 10 ways."""
    chain = parse("5\n1\n3\n6\n2")
    ways = count_ways(chain)
    frames = []
    for rating in chain[1:]:
        sources = [low for low in chain if 1 <= rating - low <= 3]
        terms = " + ".join(str(ways[low]) for low in sources)
        canvas = Canvas(34, title=f"Ways to reach {rating}: {terms}")
        canvas.text((-0.7, 0), "rating", anchor="end")
        canvas.text((-0.7, 0.95), "ways", anchor="end")
        for low in sources:
            step = rating - low
            arc = [
                (low + step * n / 16, -0.4 - 0.35 * step * sin(pi * n / 16))
                for n in range(17)
            ]
            canvas.line(arc, "blue")
        for x in chain:
            tone: Tone = (
                "orange" if x == rating else "blue" if x in sources else "plain"
            )
            canvas.dot((x, 0), tone, x, 14)
            canvas.text((x, 0.95), ways[x] if x <= rating else "")
        frames.append(canvas.explain({"orange": "being counted", "blue": "within 3"}))
    return Steps(frames)
