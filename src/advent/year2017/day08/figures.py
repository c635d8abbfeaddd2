"""Figures for I Heard You Like Registers."""

from advent.drawing.canvas import Canvas
from advent.drawing.plots import chart
from advent.drawing.samples import sample
from advent.year2017.day08 import parse, writes


def history() -> Canvas:
    """Over six lines, x goes to 6 and then 3, y to 9 and then 2, and z to -4."""
    program = parse(sample(2017, 8))
    moments = [dict(writes(program[:done])) for done in range(len(program) + 1)]
    series = {
        name: [(done, held.get(name, 0)) for done, held in enumerate(moments)]
        for name in "xyz"
    }
    return chart(series, "lines run", "value", dots=True)
