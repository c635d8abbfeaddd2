"""Figures for the guide to regular expressions."""

import re

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid


def reach() -> Canvas:
    """Digits in 12x345: match takes 12, findall 12 and 345, and fullmatch nothing."""
    text, digits = "12x345", re.compile(r"\d+")
    results: dict[str, list[re.Match[str] | None]] = {
        "fullmatch": [digits.fullmatch(text)],
        "match": [digits.match(text)],
        "findall": list(digits.finditer(text)),
    }
    taken = [
        (x, y)
        for y, matches in enumerate(results.values())
        for found in filter(None, matches)
        for x in range(*found.span())
    ]
    canvas = grid([text] * len(results), {"blue": taken})
    for y, name in enumerate(results):
        canvas.text((-0.8, y), name, anchor="end")
    return canvas.explain({"blue": "matched"})
