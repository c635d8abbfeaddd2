"""Figures for Code Chronicle."""

from advent.drawing.grids import board
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2024.day25 import parse


def overlay() -> Panels:
    """One lock with two keys. The first fits, and the second overlaps one pin."""
    locks, keys = parse(sample(2024, 25))
    pins = {(x, y) for x, pin in enumerate(locks[0]) for y in range(pin + 1)}
    panels = []
    for key in keys[:2]:
        teeth = {(x, 6 - y) for x, tooth in enumerate(key) for y in range(tooth + 1)}
        canvas = board(
            range(5),
            range(7),
            {"blue": pins, "green": teeth, "orange": pins & teeth},
            title="Overlaps" if pins & teeth else "Fits",
        )
        for x, (pin, tooth) in enumerate(zip(locks[0], key, strict=True)):
            canvas.text((x, -1), pin).text((x, 7), tooth)
        panels.append(
            canvas.explain({"blue": "lock", "green": "key", "orange": "both"})
        )
    return Panels(panels)
