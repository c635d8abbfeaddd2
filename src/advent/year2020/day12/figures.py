"""Figures for Rain Risk."""

from advent.drawing.canvas import Canvas
from advent.drawing.layouts import Steps
from advent.drawing.plots import axes
from advent.year2020.day12 import move, parse, sail_by_waypoint, turn_left


def quarter_turns() -> Canvas:
    """Quarter turns to the left take (3, 1) to (−1, 3), (−3, −1) and (1, −3)."""
    canvas = axes([(-4, -4), (4, 4)], "east", "north", size=(300, 300), square=True)
    for quarters in range(4):
        x, y = turn_left((3, 1), quarters)
        corner = turn_left((3, 0), quarters)
        canvas.polygon([(0, 0), corner, (x, y)], "blue" if quarters else "orange")
        canvas.line([(0, 0), (x, y)], arrow=True)
        label = f"({x}, {y})".replace("-", "−")
        canvas.text((x, y), label, shift=(0, -14 if y > 0 else 14))
    return canvas.explain({"orange": "the vector", "blue": "its turns"})


def waypoint() -> Steps:
    """An arrow to the waypoint travels with the ship, and turns about it."""
    lines = ["F1", "N4", "L90", "F2", "E9"]
    instructions = parse("\n".join(lines))
    route = [(0, 0), *sail_by_waypoint(instructions)]
    frames = []
    for done, name in enumerate(["the start", *lines]):
        # One more step forward would land on the waypoint.
        *_, target = sail_by_waypoint([*instructions[:done], ("F", 1)])
        x, y = move(target, route[done], -1)
        title = f"{'After' if done else 'At'} {name}, the offset is ({x}, {y})"
        canvas = axes(
            [(-10, 0), (20, 40)], "east", "north", size=(300, 300), square=True
        )
        canvas.title = title.replace("-", "−")
        canvas.line(route[: done + 1], "blue").dot(route[done], "blue")
        canvas.line([route[done], target], "orange", arrow=True)
        frames.append(canvas.explain({"blue": "the ship", "orange": "to the waypoint"}))
    return Steps(frames)
