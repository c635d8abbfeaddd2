"""Figures for Aplenty."""

from advent.drawing.canvas import Tone
from advent.drawing.layouts import Steps
from advent.drawing.plots import axes
from advent.drawing.samples import sample
from advent.year2023.day19 import EVERY_PART, Box, parse, route_box


def cutting() -> Steps:
    """The square of x and m ratings is cut into smaller rectangles by each workflow."""
    workflows = parse(sample(2023, 19)).workflows
    pieces: list[tuple[str, Box]] = [("in", EVERY_PART)]
    tones: dict[str, Tone] = {"A": "blue", "R": "orange"}
    frames = []
    for line in ["Every part starts at in", *sample(2023, 19).split()[:3]]:
        name = line.partition("{")[0]
        cut = [
            p for at, box in pieces if at == name for p in route_box(workflows[at], box)
        ]
        pieces = [piece for piece in pieces if piece[0] != name] + cut
        canvas = axes([(0, 0), (4000, 4000)], "x", "m", size=(300, 260), title=line)
        for target, box in pieces:
            x, m = box["x"], box["m"]
            canvas.box(
                (x.start, m.start), (x.stop, m.stop), tones.get(target, "plain"), target
            )
        frames.append(canvas.explain({"blue": "accepted", "orange": "rejected"}))
    return Steps(frames)
