"""Figures for Medicine for Rudolph."""

from advent.drawing.canvas import Canvas, Tone
from advent.year2015.day19 import Chart, parse


def stretches() -> Canvas:
    """Bars under the elements A, C, D, D. The last, for e, spans all four."""
    chart = Chart(parse("e => AB\nF => AC\nB => CD\nD => DD\n\nACDD"))
    canvas = Canvas((80, 32))
    for start, element in enumerate(chart.elements):
        canvas.box((start + 0.03, 0), (start + 0.97, 0.8), "plain", element)
    bars = [
        (start, end, element, steps)
        for start, row in reversed(list(enumerate(chart.rows)))
        for element, ends in row.items()
        for end, steps in ends.items()
        if steps
    ]
    for y, (start, end, element, steps) in enumerate(bars, 1):
        used = end == len(chart.elements)
        tone: Tone = "blue" if used else "orange" if element == "F" else "faint"
        canvas.box(
            (start + 0.03, y), (end - 0.03, y + 0.8), tone, f"{element}: {steps}"
        )
    for position in range(len(chart.rows)):
        canvas.text((position, -0.4), position, size=12)
    return canvas.explain({"blue": "used", "faint": "not needed", "orange": "dead end"})
