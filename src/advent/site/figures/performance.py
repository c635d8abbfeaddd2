"""Figures for the performance page."""

from advent.core.timing import load_timings
from advent.drawing.canvas import Canvas
from advent.drawing.plots import chart


def spread() -> Canvas:
    """Two rising curves of time per puzzle, with the browser's a little above."""
    times = {"in the browser": load_timings("browser_ms"), "CPython": load_timings()}
    ranked = {
        name: list(enumerate(sorted(timings.values()), 1))
        for name, timings in times.items()
    }
    return chart(ranked, "puzzles, from quickest to slowest", "ms", log_y=True)
