"""Figures for Repose Record."""

from advent.drawing.canvas import Canvas
from advent.drawing.plots import intervals
from advent.drawing.samples import sample
from advent.year2018.day04 import leaders, parse, tally


def naps() -> Canvas:
    """Guard 7's two long naps share minute 29. Three of guard 23's share minute 44."""
    log = sorted(parse(sample(2018, 4)), key=lambda nap: nap.guard)
    rows = {}
    for guard in dict.fromkeys(nap.guard for nap in log):
        own = [nap for nap in log if nap.guard == guard]
        _, best = leaders(tally(own))[0]
        for number, nap in enumerate(own, 1):
            rows[f"#{guard}, nap {number}"] = nap.minutes, best
    canvas = intervals(
        {name: [(span.start, span.stop, "blue")] for name, (span, _) in rows.items()},
        title="Minutes past midnight",
    )
    for y, (span, best) in enumerate(rows.values()):
        if best in span:
            canvas.box((best, y - 0.4), (best + 1, y + 0.4), "solid")
    return canvas.explain({"blue": "asleep", "solid": "the guard's sleepiest minute"})
