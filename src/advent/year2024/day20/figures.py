"""Figures for Race Condition."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2024.day20 import offsets, parse

HAIRPIN = "#######\n#S....#\n#####.#\n#E....#\n#######"


def legs() -> Canvas:
    """A hairpin track numbered by time, with a cheat across its middle wall."""
    race, rows = parse(HAIRPIN), HAIRPIN.splitlines()
    before, after = [(1, 1), (2, 1)], [(2, 3), (1, 3)]
    labels = {(x, y): race.from_start[y, x] for x, y in find_points(rows, ".SE")}
    canvas = board(
        range(7),
        range(5),
        {"solid": find_points(rows, "#"), "blue": before, "green": after},
        labels=labels,
        paths={"orange": [(2, 1.3), (2, 2.7)]},
        cell=42,
    )
    return canvas.explain({"blue": "before the cheat", "green": "after it"})


def diamond() -> Canvas:
    """The cells within six moves of one in the sample, and the time each saves."""
    text, (x, y), duration = sample(2024, 20), (11, 7), 6
    race, rows = parse(text), text.splitlines()
    track = find_points(rows, ".SE")
    saved = {
        (x + dx, y + dy): race.honest
        - int(race.from_start[y, x] + length + race.to_end[y + dy, x + dx])
        for length in range(1, duration + 1)
        for dx, dy in offsets(length)
        if (x + dx, y + dy) in track
    }
    gains = {cell: gain for cell, gain in saved.items() if gain > 0}
    canvas = board(
        range(len(rows[0])),
        range(len(rows)),
        {"solid": find_points(rows, "#"), "green": gains, "blue": [(x, y)]},
        labels={**gains, **{p: s for s in "SE" for p in find_points(rows, s)}},
        cell=25,
    )
    rim = [
        (duration - abs(dy) + 0.5, y + dy + edge)
        for dy in range(-duration, duration + 1)
        for edge in (-0.5, 0.5)
    ]
    outline = [(x + r, v) for r, v in rim] + [(x - r, v) for r, v in rim[::-1]]
    canvas.line([*outline, outline[0]], "orange")
    return canvas.explain({"blue": "the cheat starts", "green": "time saved"})
