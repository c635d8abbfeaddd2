"""Figures for Firewall Rules."""

from advent.drawing.canvas import Canvas
from advent.drawing.plots import intervals
from advent.toolkit.intervals import merge_spans
from advent.year2016.day20 import allowed, parse


def merging() -> Canvas:
    """Five sorted ranges merge into two, and leave 17 to 19 and 26 to 29 allowed."""
    blocked = sorted(parse("20-25\n0-7\n12-16\n2-4\n6-11"))
    return intervals(
        {
            **{f"{a}-{b - 1}": [(a, b, "blue")] for a, b in blocked},
            "merged": [(a, b, "solid") for a, b in merge_spans(blocked)],
            "allowed": [(a, b, "orange") for a, b in allowed(blocked, 29)],
        }
    )
