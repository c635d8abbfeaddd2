"""Figures for Cafeteria."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.plots import intervals
from advent.drawing.samples import sample
from advent.toolkit.intervals import merge_spans
from advent.year2025.day05 import parse


def merging() -> Canvas:
    """Six ranges as bars on a line, and below them the three that they merge into."""
    spans = sorted(parse(sample(2025, 5)).fresh)
    rows: dict[str, list[tuple[float, float, Tone]]] = {
        f"{start}-{stop - 1}": [(start, stop, "blue")] for start, stop in spans
    }
    rows["merged"] = [(start, stop, "orange") for start, stop in merge_spans(spans)]
    return intervals(rows)
