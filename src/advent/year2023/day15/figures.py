"""Figures for Lens Library."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2023.day15 import hash_of, parse, remaining_lenses


def shelves() -> Steps:
    """One dictionary and two boxes, step by step. Each box keeps the same order."""
    steps = parse(sample(2023, 15))
    boxes = sorted(set(map(hash_of, remaining_lenses(steps))))
    tones: list[Tone] = ["blue", "orange"]
    frames = []
    for done, step in enumerate(steps, 1):
        canvas = Canvas((72, 40), title=f"After {step}")
        canvas.text((-0.1, 0.4), "dict", anchor="end")
        for y, box in enumerate(boxes):
            canvas.text((-0.1, y + 1.9), f"box {box}", anchor="end")
        filled = [0] * len(boxes)
        for x, (label, length) in enumerate(remaining_lenses(steps[:done]).items()):
            y = boxes.index(hash_of(label))
            for left, top in (x, 0), (filled[y], y + 1.5):
                corner = left + 0.92, top + 0.8
                canvas.box((left, top), corner, tones[y], f"{label} {length}")
            filled[y] += 1
        frames.append(canvas)
    return Steps(frames)
