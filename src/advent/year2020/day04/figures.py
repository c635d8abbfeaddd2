"""Figures for Passport Processing."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.samples import sample
from advent.year2020.day04 import PATTERNS, YEARS, is_valid, parse


def verdicts() -> Canvas:
    """Four passports. One passes, one lacks a field, and two have bad values."""
    keys = [*YEARS, "hgt", *PATTERNS]
    canvas = Canvas((92, 28))
    for y, key in enumerate(keys):
        canvas.text((-0.06, y + 0.5), key, anchor="end")
    for x, passport in enumerate(parse(sample(2020, 4))[:4]):
        canvas.text((x + 0.5, -0.5), f"no. {x + 1}")
        for y, key in enumerate(keys):
            tone: Tone = "orange"  # Its pattern would hide text, and it gets none.
            if key in passport:
                tone = "plain" if is_valid(key, passport[key]) else "solid"
            canvas.box((x, y), (x + 1, y + 1), tone, passport.get(key, ""))
    return canvas.explain({"plain": "valid", "solid": "invalid", "orange": "missing"})
