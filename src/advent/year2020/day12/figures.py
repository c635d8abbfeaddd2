"""Figures for Rain Risk."""

from advent.drawing.canvas import Canvas
from advent.drawing.layouts import Steps
from advent.drawing.plots import axes
from advent.year2020.day12 import move, parse, sail_by_waypoint, turn


def quarter_turns() -> Canvas:
    """Quarter turns to the left take (3, 1) to (−1, 3), (−3, −1) and (1, −3)."""
    canvas = axes([(-4, -4), (4, 4)], "east", "north", size=(300, 300), square=True)
    for quarters in range(4):
        x, y = turn((3, 1), "L", 90 * quarters)
        corner = turn((3, 0), "L", 90 * quarters)
        canvas.polygon([(0, 0), corner, (x, y)], "blue" if quarters else "orange")
        canvas.line([(0, 0), (x, y)], arrow=True)
        label = f"({x}, {y})".replace("-", "−")
        canvas.text((x, y), label, shift=(0, -14 if y > 0 else 14))
    return canvas.explain({"orange": "the vector", "blue": "its turns"})


def waypoint() -> Steps:
    """An arrow to the waypoint travels with the ship, and turns about it."""
    lines = ["F1", "N4", "L90", "F2", "E9"]
    instructions = parse("\n".join(lines))
    # Going forward no times shows the state at the start.
    states = list(sail_by_waypoint([("F", 0), *instructions]))
    route = [ship for ship, _ in states]
    frames = []
    for done, name in enumerate(["the start", *lines]):
        ship, (x, y) = states[done]
        target = move(ship, (x, y), 1)
        title = f"{'After' if done else 'At'} {name}, the offset is ({x}, {y})"
        canvas = axes(
            [(-10, 0), (20, 40)], "east", "north", size=(300, 300), square=True
        )
        canvas.title = title.replace("-", "−")
        canvas.line(route[: done + 1], "blue").dot(route[done], "blue")
        canvas.line([route[done], target], "orange", arrow=True)
        frames.append(canvas.explain({"blue": "the ship", "orange": "to the waypoint"}))
    return Steps(frames)
