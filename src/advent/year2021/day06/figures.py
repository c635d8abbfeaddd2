"""Figures for Lanternfish."""

from math import log10

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.plots import axes
from advent.drawing.samples import sample
from advent.year2021.day06 import next_day, parse, part1


def censuses() -> Canvas:
    """Nine counts on seven days. Each moves left, and from timer 0 to both 6 and 8."""
    days = [parse(sample(2021, 6))]
    for _ in range(6):
        days.append(next_day(days[-1]))
    due = [day for day, census in enumerate(days[:-1]) if census[0]]
    canvas = grid(
        [[count or " " for count in census] for census in days],
        {
            "orange": [(0, day) for day in due],
            "blue": [(6, day + 1) for day in due],
            "green": [(8, day + 1) for day in due],
        },
        cell=32,
    )
    for timer in range(9):
        canvas.text((timer, -0.9), timer)
    for day in range(len(days)):
        canvas.text((-0.8, day), f"day {day}", anchor="end")
    canvas.text((-0.8, -0.9), "timer", anchor="end")
    return canvas.explain({"orange": "due", "blue": "parents", "green": "newborn"})


def growth() -> Canvas:
    """On a logarithmic scale, the population climbs in a straight line."""
    census = parse(sample(2021, 6))
    sizes = {day: part1(census, days=day) for day in range(0, 257, 4)}
    curve = [(day, log10(size)) for day, size in sizes.items()]
    canvas = axes(curve, "day", "fish", size=(310, 220), log_y=True).line(curve, "blue")
    for day in 80, 256:
        point = day, log10(sizes[day])
        canvas.dot(point, "orange")
        canvas.text(point, f"{sizes[day]:,}", anchor="end", shift=(-8, -10))
    return canvas
