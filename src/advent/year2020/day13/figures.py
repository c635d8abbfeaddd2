"""Figures for Shuttle Search."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2020.day13 import line_up, wait


def timetable() -> Canvas:
    """At time 13, buses 5, 7 and 11 are 2, 1 and 9 minutes away."""
    arrival, buses, times = 13, (5, 7, 11), range(24)
    rows = list(enumerate(buses))
    canvas = board(
        times,
        range(len(buses)),
        {
            "blue": [(t, y) for y, bus in rows for t in times if not wait(t, bus)],
            "orange": [
                (arrival + n, y) for y, b in rows for n in range(wait(arrival, b))
            ],
        },
        cell=14,
    )
    for y, bus in rows:
        canvas.text((-1, y), f"bus {bus}", anchor="end")
    for time in 0, 5, 10, arrival, 20:
        canvas.text((time, -1.2), time)
    return canvas.explain({"blue": "departure", "orange": "waiting"})


def sieve() -> Canvas:
    """Of the times 0 to 59, bus 3 keeps twenty, bus 5 four of those, and bus 4 one."""
    buses = {0: 3, 1: 5, 2: 4}
    canvas = Canvas((6, 46))
    for y, (first, period) in enumerate(line_up(buses)):
        bus = buses[y]
        canvas.text((-2, y), f"bus {bus}", anchor="end").line(
            [(0, y), (59, y)], "faint"
        )
        for time in range(first, 60, period):
            canvas.dot((time, y), "blue", radius=4)
            if y or time < 12:
                canvas.text((time, y), time, shift=(0, -15))
    return canvas
