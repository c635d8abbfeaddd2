"""Figures for Cafeteria."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.plots import intervals
from advent.drawing.samples import sample
from advent.year2025.day05 import merge, parse


def merging() -> Canvas:
    """Six ranges as bars on a line, and below them the four that they merge into."""
    ranges = sorted(parse(sample(2025, 5)).fresh)
    rows: dict[str, list[tuple[float, float, Tone]]] = {
        f"{a}-{b}": [(a - 0.4, b + 0.4, "blue")] for a, b in ranges
    }
    rows["merged"] = [(a - 0.4, b + 0.4, "orange") for a, b in merge(ranges)]
    return intervals(rows).explain({"blue": "as given", "orange": "merged"})
