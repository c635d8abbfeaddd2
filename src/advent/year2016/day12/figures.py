"""Figures for Leonardo's Monorail."""

from collections import Counter

from advent.drawing.canvas import Canvas
from advent.drawing.samples import sample
from advent.year2016.assembunny import Machine, addition_at
from advent.year2016.day12 import parse


def profile() -> Canvas:
    """The sample's lines with bars for how often each runs. Two loops stand out."""
    text = sample(2016, 12)
    machine = Machine(parse(text))
    visits: Counter[int] = Counter()
    while machine.running():
        visits[machine.line] += 1
        machine.step()
    canvas = Canvas((6, 20))
    for line, words in enumerate(text.splitlines()):
        adds = any(addition_at(machine.code, line - back) for back in range(3))
        canvas.text((-15, line), words, anchor="start")
        end = visits[line]
        canvas.box((0, line - 0.35), (end, line + 0.35), "orange" if adds else "blue")
        canvas.text((end, line), end, anchor="start", shift=(6, 0))
    return canvas.explain({"orange": "innermost loops", "blue": "other lines"})
