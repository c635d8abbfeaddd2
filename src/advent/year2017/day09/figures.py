"""Figures for Stream Processing."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import Cell, grid
from advent.drawing.samples import sample
from advent.year2017.day09 import score_groups, separate


def reading() -> Canvas:
    """A stream, with its outline, its garbage and its cancellations told apart."""
    text = sample(2017, 9).strip()
    marks: dict[Tone, list[Cell]] = {"blue": [], "orange": []}
    before = "", ""
    for x in range(len(text)):
        # Two brackets close any open garbage, even if the first is cancelled.
        outline, garbage = separate(text[: x + 1] + ">>")
        after = outline.rstrip(">"), garbage
        if after[0] != before[0]:
            marks["blue"].append((x, 0))
        elif after[1] != before[1]:
            marks["orange"].append((x, 0))
        before = after
    canvas = grid([text], marks, cell=18)
    return canvas.explain(
        {"blue": "outline", "orange": "garbage", "plain": "delimiter or cancellation"}
    )


def depths() -> Canvas:
    """Four bars span their braces, at the depths 1, 2, 2 and 3."""
    outline, _ = separate(sample(2017, 9).strip())
    canvas = Canvas(30)
    scores, unclosed = score_groups(outline), []
    for x, character in enumerate(outline):
        canvas.text((x, 0), character, size=18)
        if character == "{":
            unclosed.append((x, next(scores)))
        elif character == "}":
            start, score = unclosed.pop()
            canvas.box(
                (start - 0.2, score - 0.4), (x + 0.2, score + 0.4), "blue", score
            )
    return canvas
