"""Figures for Matchsticks."""

from advent.drawing.canvas import Canvas, Tone
from advent.year2015.day08 import ESCAPE, decoded_length


def shrinking() -> Canvas:
    """A literal of 13 characters has three escapes and three letters, so holds six."""
    literal = r'"a\\x\x41\"b"'
    escapes = dict(found.span() for found in ESCAPE.finditer(literal))
    title = f"{len(literal)} written, {decoded_length(literal)} in memory"
    canvas = Canvas(28, title=title)
    for x, character in enumerate(literal):
        inside = any(start <= x < stop for start, stop in escapes.items())
        canvas.box((x, 0), (x + 1, 1), "blue" if inside else "plain", character)
    start = 1
    for character in literal[1:-1].encode().decode("unicode_escape"):
        stop = escapes.get(start, start + 1)
        middle = (start + stop) / 2
        tone: Tone = "blue" if start in escapes else "plain"
        canvas.line([(start + 0.15, 1.25), (stop - 0.15, 1.25)])
        canvas.line([(middle, 1.25), (middle, 2.2)], arrow=True)
        canvas.box((middle - 0.5, 2.3), (middle + 0.5, 3.3), tone, character)
        start = stop
    return canvas.explain({"blue": "escape"})
