"""Figures for Wait For It."""

from advent.drawing.canvas import Canvas
from advent.drawing.plots import axes
from advent.year2023.day06 import count_wins


def parabola() -> Canvas:
    """Distance against holding time is an arch, with three points above the record."""
    time, record = 10, 21
    points = [(hold, hold * (time - hold)) for hold in range(time + 1)]
    title = f"A race of {time}, with {count_wins(time, record)} ways to win"
    canvas = axes(points, "holding time", "distance", size=(320, 220), title=title)
    holds = [tenths / 10 for tenths in range(10 * time + 1)]
    canvas.line([(hold, hold * (time - hold)) for hold in holds], "plain")
    canvas.line([(0, record), (time, record)], "orange")
    canvas.text((time, record), f"record {record}", anchor="end", shift=(0, -11))
    for hold, distance in points:
        canvas.dot((hold, distance), "solid" if distance > record else "plain")
    return canvas.explain({"solid": "wins", "plain": "doesn't win"})
