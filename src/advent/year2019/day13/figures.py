"""Figures for Care Package."""

from itertools import islice

from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2019.day13 import joystick, parse, play


def rally() -> Steps:
    """A paddle trails a ball by one column, and returns it while two blocks break."""
    walls = [(x, y) for x in range(9) for y in range(7) if x in (0, 8) or y == 0]
    frames = []
    for number, screen in enumerate(islice(play(parse(sample(2019, 13))), 15)):
        assert screen.ball and screen.paddle
        stick = ["left", "still", "right"][joystick(screen) + 1]
        title = f"Frame {number}: score {screen.score or 0}, joystick {stick}"
        frame = board(range(9), range(7), {"solid": walls}, title=title)
        frame.cells(screen.blocks, "blue").cells([screen.paddle], "green")
        frame.dot(screen.ball, "orange", radius=9)
        frame.explain({"blue": "block", "orange": "ball", "green": "paddle"})
        frames.append(frame)
    return Steps(frames)
