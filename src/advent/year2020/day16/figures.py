"""Figures for Ticket Translation."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.plots import intervals
from advent.drawing.samples import sample
from advent.toolkit.intervals import merge_spans
from advent.year2020.day16 import find_candidates, match_fields, parse, valid_values


def bars(values: set[int], tone: Tone) -> list[tuple[float, float, Tone]]:
    """Return a bar for each run of consecutive values."""
    spans = merge_spans((value, value + 1) for value in values)
    return [(start - 0.5, stop - 0.5, tone) for start, stop in spans]


def ranges() -> Canvas:
    """Four rules together cover 1 to 40. The values 0, 45 and 50 lie outside."""
    notes = parse(sample(2020, 16))
    valid = valid_values(notes)
    invalid = {value for ticket in notes.nearby for value in ticket} - valid
    rows = {
        name.split()[-1]: bars(allowed, "blue") for name, allowed in notes.rules.items()
    }
    rows |= {"valid": bars(valid, "green"), "invalid": bars(invalid, "orange")}
    return intervals(rows)


def settling() -> Steps:
    """Each field with one candidate takes its column, which the other fields lose."""
    candidates = find_candidates(parse(sample(2020, 16)))
    names = list(candidates)
    matches = list(match_fields(candidates).items())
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
