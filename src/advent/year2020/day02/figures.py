"""Figures for Password Philosophy."""

from advent.drawing.grids import Marks, grid
from advent.drawing.layouts import Panels
from advent.year2020.day02 import parse, positions_fit


def positions() -> Panels:
    """Two marked letters of banana, under three policies. One a is valid."""
    panels = []
    for entry in parse("1-3 a: banana\n2-5 a: banana\n2-6 a: banana"):
        low, high, letter, password = entry
        named = {(low - 1, 0), (high - 1, 0)}
        hits = {(x, y) for x, y in named if password[x] == letter}
        verdict = "valid" if positions_fit(entry) else "invalid"
        title = f"{low}-{high} {letter}: {verdict}"
        marks: Marks = {"blue": named - hits, "solid": hits}
        canvas = grid([password], marks, title=title)
        for x in range(len(password)):
            canvas.text((x, -0.9), x + 1)
        panels.append(canvas.explain({"solid": "the letter", "blue": "another"}))
    return Panels(panels)
