"""Figures for Permutation Promenade."""

from advent.drawing.canvas import Canvas, Tone
from advent.year2017.day16 import parse, summarise


def halves() -> Canvas:
    """Arrows rearrange abcde into aebcd, and then a and c trade names to give cebad."""
    dance = summarise(parse("s1,pa/c,x0/1"), 5)
    moved = dance._replace(names=list(range(5))).line_up()
    canvas = Canvas((52, 90))
    for y, line in enumerate(["abcde", moved, dance.line_up()]):
        for x, name in enumerate(line):
            tone: Tone = "orange" if y == 2 and name != moved[x] else "plain"
            canvas.dot((x, y), tone, name, radius=15)
    for x, source in enumerate(dance.places):
        canvas.line([(source, 0.2), (x, 0.8)], arrow=True)
        canvas.line([(x, 1.2), (x, 1.8)], "plain", arrow=True)
    canvas.text((-0.5, 0.5), "s1,x0/1", anchor="end")
    canvas.text((-0.5, 1.5), "pa/c", anchor="end")
    return canvas.explain({"orange": "renamed"})
