"""Figures for Distress Signal."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.layouts import Panels
from advent.year2022.day13 import Packet, compare


def walk(left: list[Packet], right: list[Packet]) -> Canvas:
    """Return two packets item above item, coloured by what each comparison found."""
    winner = "upper" if compare(left, right) < 0 else "lower"
    canvas, decided = Canvas((64, 36), title=f"The {winner} packet comes first"), False
    for x in range(max(len(left), len(right))):
        items = [(y, p[x]) for y, p in enumerate((left, right)) if x < len(p)]
        tied = len(items) == 2 and compare(left[x], right[x]) == 0
        tone: Tone = "plain" if decided else "blue" if tied else "solid"
        decided = decided or not tied
        for y, item in items:
            canvas.box((x, y), (x + 0.9, y + 0.85), tone, str(item).replace(" ", ""))
    return canvas.explain({"blue": "tie", "solid": "decides", "plain": "never read"})


def verdicts() -> Panels:
    """Two pairs of packets, item by item. One is decided by value, one by length."""
    return Panels([walk([[5], 1, 9, 9], [5, 3, 0]), walk([4, [], 0], [[4], []])])
