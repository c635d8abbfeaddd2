"""Figures for Rambunctious Recitation."""

from itertools import islice

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.plots import axes
from advent.year2020.day15 import speak


def looking_back() -> Steps:
    """The game 4, 1, 4 goes on 2, 0, 0, 1, 5, 0, 3: each is a distance looked back."""
    spoken = list(islice(speak([4, 1, 4]), 10))
    frames = []
    for now in range(2, len(spoken) - 1):
        number, age = spoken[now], spoken[now + 1]
        canvas = board(
            range(len(spoken)),
            range(1),
            {"blue": [(now - age, 0), (now, 0)], "orange": [(now + 1, 0)]},
            labels={(x, 0): spoken[x] for x in range(now + 2)},
            cell=32,
            title=f"The last {number} was {age} back" if age else f"{number} is new",
        )
        if age:
            then = now - age
            canvas.line(
                [(now, -0.5), (now, -1.1), (then, -1.1), (then, -0.5)], arrow=True
            )
        for x in range(len(spoken)):
            canvas.text((x, 0.9), x + 1)
        canvas.text((-0.7, 0.9), "turn", anchor="end")
        frames.append(canvas.explain({"blue": "looked up", "orange": "spoken next"}))
    return Steps(frames)


def scatter() -> Canvas:
    """Over 500 turns, small numbers keep recurring, and large ones are mostly new."""
    spoken = list(islice(speak([4, 1, 4]), 500))
    points = list(enumerate(spoken, 1))
    canvas = axes(points, "turn", "number spoken", size=(320, 220))
    for turn, number in points:
        is_new = spoken.index(number) == turn - 1
        canvas.dot((turn, number), "solid" if is_new else "blue", radius=2.5)
    return canvas.explain({"solid": "new", "blue": "spoken before"})
