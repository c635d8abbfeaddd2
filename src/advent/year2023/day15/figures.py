"""Figures for Lens Library."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2023.day15 import fill_boxes, parse


def shelves() -> Steps:
    """Two boxes, step by step. A replaced lens keeps its slot, and gaps close up."""
    steps, frames = parse(sample(2023, 15)), []
    numbers = [number for number, box in enumerate(fill_boxes(steps)) if box]
    for done, step in enumerate(steps, 1):
        canvas = Canvas((80, 40), title=f"After {step}")
        boxes = fill_boxes(steps[:done])
        for y, number in enumerate(numbers):
            canvas.text((-0.1, y + 0.4), f"box {number}", anchor="end")
            for x, (label, length) in enumerate(boxes[number].items()):
                tone: Tone = "blue" if step == f"{label}={length}" else "plain"
                canvas.box((x, y), (x + 0.92, y + 0.8), tone, f"{label} {length}")
        frames.append(canvas.explain({"blue": "put in by this step"}))
    return Steps(frames)
