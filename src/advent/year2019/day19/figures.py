"""Figures for Tractor Beam."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2019.day19 import FAR, Beam, Drone, Side, parse, slide


def draw_beam(beam: Beam, width: int, height: int, title: str = "") -> Canvas:
    """Return a corner of the grid, with the beam's points marked."""
    xs, ys = range(width), range(height)
    lit = [(x, y) for x in xs for y in ys if beam.side(x, y) == Side.INSIDE]
    return board(xs, ys, {"blue": lit}, cell=18, title=title)


def wedge() -> Canvas:
    """A ragged beam lies between two straight lines, which a diagonal crosses."""
    beam, reach = Beam(Drone(parse(sample(2019, 19)))), 24
    canvas = draw_beam(beam, 17, 18)
    canvas.line([(7, reach - 7), (16, reach - 16)], "orange")
    for edge in beam.first, beam.last:
        x = reach * edge / FAR
        canvas.line([(0, 0), (x, reach - x)]).dot((x, reach - x), "orange")
    return canvas.explain({"blue": "in the beam", "orange": "a diagonal, x + y = 24"})


def sliding() -> Steps:
    """A square of side 3 moves right and down along the beam, and fits at (9, 13)."""
    beam = Beam(Drone(parse(sample(2019, 19))))
    path = slide(beam, 3)
    frames = []
    for (x, y), following in zip(path, [*path[1:], None], strict=True):
        right = following == (x + 1, y)
        verdict = "move right" if right else "move down" if following else "it fits"
        frame = draw_beam(beam, 15, 17, f"At ({x}, {y}): {verdict}")
        left, top = x - 0.5, y - 0.5
        corners = [(left, top), (left + 3, top), (left + 3, top + 3), (left, top + 3)]
        frame.line([*corners, corners[0]])
        if following:
            frame.dot((x, y + 2) if right else (x + 2, y), "orange")
        frames.append(frame.explain({"orange": "the corner that forces the move"}))
    return Steps(frames)
