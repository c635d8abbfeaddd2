"""Figures for Ticket Translation."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.plots import intervals
from advent.drawing.samples import sample
from advent.toolkit.elimination import eliminate
from advent.toolkit.intervals import merge_spans
from advent.year2020.day16 import find_candidates, invalid_values, parse


def ranges() -> Canvas:
    """Four rules together cover 1 to 40. The values 0, 45 and 50 lie outside."""
    notes = parse(sample(2020, 16))
    rows: dict[str, list[tuple[float, float, Tone]]] = {
        name: [(start - 0.5, stop - 0.5, "blue") for start, stop in rule]
        for name, rule in notes.rules.items()
    }
    allowed = merge_spans(span for rule in notes.rules.values() for span in rule)
    rows["any rule"] = [(start - 0.5, stop - 0.5, "green") for start, stop in allowed]
    rows["invalid"] = [(v - 0.5, v + 0.5, "orange") for v in invalid_values(notes)]
    return intervals(rows)


def settling() -> Steps:
    """Each field with one candidate takes its column, which the other fields lose."""
    candidates = find_candidates(parse(sample(2020, 16)))
    names = list(candidates)
    matches = list(eliminate(candidates, "the fields").items())
    cells = [(x, y) for y, name in enumerate(names) for x in candidates[name]]
    titles = ["The candidates", *(f"{name} must be column {x}" for name, x in matches)]
    frames = []
    for done, title in enumerate(titles):
        settled = {x: names.index(name) for name, x in matches[:done]}
        canvas = board(
            range(len(names)),
            range(len(names)),
            {
                "blue": [c for c in cells if c[0] not in settled],
                "solid": settled.items(),
            },
            labels={(x, y): "×" for x, y in cells if settled.get(x, y) != y},
            cell=32,
            title=title,
        )
        for index, name in enumerate(names):
            canvas.text((-0.8, index), name, anchor="end").text((index, -0.9), index)
        frames.append(canvas.explain({"blue": "candidate", "solid": "settled"}))
    return Steps(frames)
