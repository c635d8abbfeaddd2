"""Figures for Allergen Assessment."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2020.day21 import find_suspects, parse


def narrowing() -> Steps:
    """A table of allergens against ingredients loses suspects as each food is read."""
    foods = parse(sample(2020, 21))
    names = sorted({name for ingredients, _ in foods for name in ingredients})
    frames = []
    for count, line in enumerate(sample(2020, 21).splitlines(), 1):
        before, after = find_suspects(foods[: count - 1]), find_suspects(foods[:count])
        canvas = Canvas((46, 32), title=line)
        for x, name in enumerate(names):
            canvas.text((x + 0.5, -0.4), name)
        for y, allergen in enumerate(sorted(find_suspects(foods))):
            canvas.text((-0.2, y + 0.5), allergen, anchor="end")
            for x, name in enumerate(names):
                was_suspect = name in before.get(allergen, names)
                tone: Tone = "orange" if was_suspect else "plain"
                tone = "blue" if name in after.get(allergen, names) else tone
                canvas.box((x, y), (x + 1, y + 1), tone)
        frames.append(canvas.explain({"blue": "suspect", "orange": "just cleared"}))
    return Steps(frames)
