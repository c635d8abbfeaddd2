"""Figures for Sporifica Virus."""

from itertools import islice, pairwise

from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.toolkit.grid import Point
from advent.year2017.day22 import roam


def first_bursts() -> Steps:
    """The carrier infects a square of four nodes, cleans one, and starts another."""
    infected: set[Point] = set()
    history = [(*burst, set(infected)) for burst in islice(roam(infected), 11)]
    frames = []
    for number, (now, later) in enumerate(pairwise(history), 1):
        node, caught, nodes = now
        action = "turn left, infect" if caught else "turn right, clean"
        canvas = board(
            range(-2, 3),
            range(-2, 3),
            {"orange": nodes},
            paths={"solid": [node, later[0]]},
            cell=36,
            title=f"Burst {number}: {action} and move",
        )
        frames.append(canvas.explain({"orange": "infected"}))
    return Steps(frames)
