"""Figures for If You Give A Seed A Fertilizer."""

from itertools import accumulate

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.plots import intervals
from advent.drawing.samples import sample
from advent.year2023.day05 import convert, convert_spans, parse, seed_spans, split


def stretches() -> Canvas:
    """A number line cut at 10, 22, 40 and 52. Two of its stretches change places."""
    rules = parse(sample(2023, 5)).maps[0]
    canvas = Canvas((6, 30))
    for start, stop in split([(0, 60)], rules):
        image, length = convert(start, rules), stop - start
        shift = image - start
        tone: Tone = "blue" if shift > 0 else "orange" if shift else "plain"
        label = f"{shift:+}".replace("-", "−") if shift else "0"
        canvas.box((start, 0), (stop, 1), tone, label).text((start, -0.4), start)
        canvas.box((image, 3.5), (image + length, 4.5), tone).text((image, 4.9), image)
        if shift:
            ends = [(start + length / 2, 1.1), (image + length / 2, 3.4)]
            canvas.line(ends, tone, arrow=True)
    canvas.text((-1.5, 0.5), "in", anchor="end")
    canvas.text((-1.5, 4), "out", anchor="end")
    return canvas.explain(
        {"blue": "moved up", "orange": "moved down", "plain": "unmoved"}
    )


def journey() -> Canvas:
    """Two spans of seeds are split and moved by seven maps. Seed 34 ends lowest."""
    seeds, maps = parse(sample(2023, 5))
    stages = accumulate(maps, convert_spans, initial=seed_spans(seeds))
    canvas = intervals(
        {
            f"map {n}" if n else "seeds": [(a, b, "blue") for a, b in spans]
            for n, spans in enumerate(stages)
        }
    )
    for y, number in enumerate(accumulate(maps, convert, initial=34)):
        canvas.box((number, y - 0.3), (number + 1, y + 0.3), "solid")
    return canvas.explain({"blue": "spans", "solid": "seed 34"})
