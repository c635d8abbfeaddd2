"""Figures for Calorie Counting."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.samples import sample
from advent.year2022.day01 import parse


def leaders() -> Canvas:
    """Five totals as bars. The longest three are 1060, 900 and another 900."""
    totals = parse(sample(2022, 1))
    best = sorted(range(len(totals)), key=totals.__getitem__)[-3:]
    canvas = Canvas((0.26, 30))
    for elf, total in enumerate(totals):
        tone: Tone = "blue" if elf in best else "plain"
        canvas.box((0, elf - 0.38), (total, elf + 0.38), tone, total)
        canvas.text((0, elf), f"elf {elf + 1}", anchor="end", shift=(-8, 0))
    return canvas.explain({"blue": "the top three"})
