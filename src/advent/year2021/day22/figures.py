"""Figures for Reactor Reboot."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.layouts import Steps
from advent.drawing.plots import intervals
from advent.year2021.day22 import Box, Reboot, subtract, volume
from advent.year2021.day22.fast import lit_boxes


def last_word() -> Canvas:
    """Three steps on a line, and below them the two stretches that finish lit."""
    spans = [(True, (0, 8)), (False, (2, 6)), (True, (5, 10))]
    steps: Reboot = [(on, (span, (0, 1), (0, 1))) for on, span in spans]
    rows: dict[str, list[tuple[float, float, Tone]]] = {
        f"{n}: {'on' if on else 'off'}": [(*span, "blue" if on else "orange")]
        for n, (on, span) in enumerate(spans, 1)
    }
    rows["lit"] = [(*box[0], "green") for box in lit_boxes([steps])]
    return intervals(rows).explain(
        {"blue": "on", "orange": "off", "green": "lit at the end"}
    )


def slicing() -> Steps:
    """A rectangle loses slabs to the left, right, front and back of a hole in it."""
    box, hole = ((0, 9), (0, 6), (0, 1)), ((3, 7), (2, 5), (0, 1))
    slabs = list(subtract(box, hole))
    titles = ["A box of 54, and a hole of 12"]
    titles += [f"The slab {side} the hole" for side in ("left of", "right of", "below")]
    titles += ["The slab above it: the four hold 42"]
    frames = []
    for count, title in enumerate(titles):
        canvas = Canvas((36, -36), title=title)
        shapes: list[tuple[Box, Tone]] = [(box, "plain"), (hole, "orange")]
        shapes += [(slab, "blue") for slab in slabs[:count]]
        for shape, tone in shapes:
            (x0, x1), (y0, y1), _ = shape
            canvas.box(
                (x0, y0), (x1, y1), tone, volume(shape) if tone == "blue" else ""
            )
        frames.append(
            canvas.explain({"orange": "hole", "blue": "slab", "plain": "not yet cut"})
        )
    return Steps(frames)
