"""Figures for Passport Processing."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.samples import sample
from advent.year2020.day04 import FORMS, is_valid, parse


def verdicts() -> Canvas:
    """Four passports. One passes, one lacks a field, and two have bad values."""
    canvas = Canvas((100, 28))
    for y, key in enumerate(FORMS):
        canvas.text((-0.1, y + 0.5), key, anchor="end")
    for x, passport in enumerate(parse(sample(2020, 4))[:4]):
        canvas.text((x + 0.5, -0.5), f"no. {x + 1}")
        for y, key in enumerate(FORMS):
            tone: Tone = "plain"
            if key not in passport:
                tone = "solid"
            elif not is_valid(key, passport[key]):
                tone = "blue" if FORMS[key].fullmatch(passport[key]) else "orange"
            canvas.box((x, y), (x + 1, y + 1), tone, passport.get(key, ""))
    return canvas.explain(
        {"solid": "missing", "orange": "wrong form", "blue": "out of bounds"}
    )
