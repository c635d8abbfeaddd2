"""Figures for Oxygen System."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2019.day15 import START, Status, explore, measure, parse
from advent.year2019.intcode import Machine

XS, YS = range(-2, 5), range(-3, 4)


def discovery() -> Canvas:
    """A maze with a loop. The droid goes round it, and finds the oxygen in 8 moves."""
    squares = explore(Machine(parse(sample(2019, 15)).program))
    walls = [square for square in squares if squares[square] == Status.WALL]
    floor = [square for square in squares if squares[square] != Status.WALL]
    oxygen = [square for square in floor if squares[square] == Status.OXYGEN]
    return board(
        XS,
        YS,
        {"solid": walls, "orange": [START], "green": oxygen},
        labels={square: order for order, square in enumerate(floor)},
        cell=34,
    ).explain({"solid": "wall found", "orange": "start", "green": "oxygen system"})


def flood() -> Steps:
    """Oxygen spreads a square a minute, both ways round a loop, and fills it at 5."""
    squares = explore(Machine(parse(sample(2019, 15)).program))
    walls = [square for square in squares if squares[square] == Status.WALL]
    distances = measure(squares)
    frames = []
    for minute in range(max(distances.values()) + 1):
        filled = {square: d for square, d in distances.items() if d <= minute}
        front = [square for square in filled if filled[square] == minute]
        frame = board(
            XS,
            YS,
            {"solid": walls, "blue": filled, "green": front},
            labels=filled,
            cell=34,
            title=f"Minute {minute}",
        )
        frames.append(frame.explain({"blue": "filled earlier", "green": "just filled"}))
    return Steps(frames)
