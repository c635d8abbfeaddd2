"""Figures for Chocolate Charts."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2018.day14 import JUNCTION, play_round


def merging() -> Canvas:
    """Walks from each of the first ten places all arrive at place 23."""
    scores, elves = bytearray([3, 7]), (0, 1)
    while len(scores) <= JUNCTION:
        elves = play_round(scores, elves)
    stops = []
    for start in range(10):
        place = start
        while place <= JUNCTION:
            stops.append((place, start))
            place += 1 + scores[place]
    canvas = board(
        range(JUNCTION + 1),
        range(10),
        {"blue": stops, "orange": [stop for stop in stops if stop[0] == JUNCTION]},
        labels={stop: scores[stop[0]] for stop in stops},
        cell=19,
    )
    for place in (0, 5, 10, 15, 20, JUNCTION):
        canvas.text((place, -1.1), place, size=13)
    return canvas.text((JUNCTION / 2, -2.1), "place on the board")
