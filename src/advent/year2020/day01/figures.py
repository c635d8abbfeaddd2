"""Figures for Report Repair."""

from advent.drawing.canvas import Canvas
from advent.drawing.samples import sample
from advent.year2020.day01 import TARGET, parse
from advent.year2020.day01.fast import pairs


def partners() -> Canvas:
    """Six entries over the partners they need. Only 1400 needs an earlier entry."""
    entries = sorted(parse(sample(2020, 1)))
    [(earlier, later)] = pairs(entries, TARGET)
    canvas = Canvas((60, 76))
    for y, name in enumerate(["entry", "needs"]):
        canvas.text((-0.6, y), name, anchor="end")
    for x, entry in enumerate(entries):
        canvas.dot((x, 0), "blue" if entry in (earlier, later) else "plain", entry, 14)
        canvas.line([(x, 0.2), (x, 0.8)], "faint")
        canvas.dot((x, 1), "blue" if entry == later else "plain", TARGET - entry, 14)
    start, end = entries.index(later), entries.index(earlier)
    canvas.explain({"blue": "the pair"})
    return canvas.line([(start - 0.3, 0.8), (end + 0.3, 0.2)], "blue", arrow=True)
