"""Figures for Beacon Exclusion Zone."""

from collections.abc import Iterable
from itertools import product

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Panels
from advent.toolkit.grid import Point
from advent.year2022.day15 import Sensor
from advent.year2022.day15.fast import around, cells_in, uncovered_boxes


def covered(sensors: Iterable[Sensor]) -> set[Point]:
    """Return every cell in range of some small sensors."""
    return {
        (x, y)
        for s in sensors
        for y in range(*around(s.y, s.radius))
        for x in range(*around(s.x, s.radius - abs(s.y - y)))
    }


def row() -> Canvas:
    """Three diamonds cross row 3. Two share a beacon on it, and one is apart."""
    sensors = [
        Sensor(2, 2, (4, 3), 3),
        Sensor(5, 5, (4, 3), 3),
        Sensor(9, 4, (9, 2), 2),
    ]
    cells = covered(sensors)
    labels = {s.beacon: "B" for s in sensors} | {(s.x, s.y): "S" for s in sensors}
    on_row = [cell for cell in cells if cell[1] == 3]
    xs, ys = range(-1, 12), range(-1, 9)
    canvas = board(xs, ys, {"blue": cells, "solid": on_row}, labels=labels, cell=26)
    for x in xs:
        canvas.text((x, ys[-1] + 1), x, size=13)
    return canvas.explain({"blue": "covered", "solid": "covered, on row 3"})


def crossing() -> Canvas:
    """One free cell between four diamonds, where two diagonal lines cross."""
    sensors = [Sensor(x, y, (x + 3, y), 3) for x, y in product((1, 5), repeat=2)]
    labels = {(s.x, s.y): "S" for s in sensors}
    canvas = board(
        range(7), range(7), {"blue": covered(sensors)}, labels=labels, cell=32
    )
    canvas.line([(1.5, 4.5), (4.5, 1.5)]).line([(1.5, 1.5), (4.5, 4.5)])
    for n in range(7):
        canvas.text((n, 7), n).text((-1, n), n)
    return canvas.explain({"blue": "covered", "plain": "not covered"})


def turning() -> Panels:
    """Four diamonds around one free cell become squares in diagonal coordinates."""
    limit = 6
    sensors = [Sensor(x, y, (x + 3, y), 3) for x, y in product((1, 5), repeat=2)]
    boxes = list(uncovered_boxes(sensors, limit))
    [(x, y)] = [cell for box in boxes for cell in cells_in(*box, limit)]
    plain = Canvas(18, title="x across, y down")
    turned = Canvas(13, title="u across, v down")
    for s in sensors:
        r, u, v = s.radius + 0.5, s.x + s.y, s.x - s.y
        tips = [(s.x - r, s.y), (s.x, s.y - r), (s.x + r, s.y), (s.x, s.y + r)]
        plain.polygon(tips, "blue")
        turned.box((u - r, v - r), (u + r, v + r), "blue")
    for (u0, u1), (v0, v1) in boxes:
        turned.box((u0 - 0.5, v0 - 0.5), (u1 - 0.5, v1 - 0.5), "orange")
    area = [(0, 0), (limit, 0), (limit, limit), (0, limit), (0, 0)]
    plain.line(area).dot((x, y), radius=3)
    turned.line((a + b, a - b) for a, b in area).dot((x + y, x - y), radius=3)
    return Panels([plain, turned.explain({"blue": "covered", "orange": "boxes"})])
