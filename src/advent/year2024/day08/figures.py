"""Figures for Resonant Collinearity."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2024.day08 import beyond, parse, ray


def pair() -> Canvas:
    """Two antennas, with an antinode one equal step beyond each."""
    a, b = (3, 2), (5, 3)
    canvas = board(
        range(9),
        range(6),
        {"blue": [a, b], "orange": [beyond(a, b), beyond(b, a)]},
        labels={a: "a", b: "b"},
        cell=34,
    )
    for start, end in (a, b), (b, a):
        (x0, y0), (x1, y1) = end, beyond(start, end)
        tail = x0 + (x1 - x0) / 5, y0 + (y1 - y0) / 5
        canvas.line([tail, (x1, y1)], arrow=True)
    return canvas.explain({"blue": "antenna", "orange": "antinode"})


def between() -> Canvas:
    """Antennas four across and two down from each other have a grid point between."""
    a, b = (2, 1), (6, 3)
    city = parse("...........\n" * 6)
    points = sorted({*ray(city, a, b), *ray(city, b, a)})
    whole_gaps = [point for point in points if (point[0] - a[0]) % (b[0] - a[0]) == 0]
    return (
        board(
            range(11),
            range(6),
            {"green": points, "orange": whole_gaps, "blue": [a, b]},
            cell=32,
        )
        .line([points[0], points[-1]])
        .explain(
            {
                "blue": "antenna",
                "orange": "whole gaps away",
                "green": "missed by whole gaps",
            }
        )
    )
