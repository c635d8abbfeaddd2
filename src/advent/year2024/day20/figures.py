"""Figures for Race Condition."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.toolkit.grid import find_points
from advent.year2024.day20 import offsets, parse, race_times

HAIRPIN = "#######\n#S....#\n#####.#\n#E....#\n#######"
ZIGZAG = """\
#########
S........
########.
.........
.########
.........
########.
E........
#########"""


def legs() -> Canvas:
    """A hairpin track numbered by time, with a cheat across its middle wall."""
    walls = find_points(HAIRPIN.splitlines(), "#")
    times = race_times(parse(HAIRPIN))
    canvas = board(
        range(7), range(5), {"faint": walls, "blue": times}, labels=times, cell=42
    )
    canvas.line([(2, 1.3), (2, 2.7)], "orange", arrow=True)
    return canvas.explain({"blue": "track", "faint": "wall", "orange": "cheat"})


def diamond() -> Canvas:
    """The cells within four moves of one on a zigzag track, and the time each saves."""
    times, (x, y) = race_times(parse(ZIGZAG)), (4, 3)
    lengths = {(x + dx, y + dy): n for n in range(5) for dx, dy in offsets(n)}
    canvas = board(range(9), range(-1, 8), {"blue": lengths}, cell=36)
    canvas.line(times, arrow=True).dot((x, y), "orange", radius=13)
    for cell, length in lengths.items():
        if (saved := times.get(cell, 0) - times[x, y] - length) > 0:
            canvas.dot(cell, "plain", saved, radius=14)
    return canvas.explain(
        {
            "solid": "track",
            "orange": "the cheat starts",
            "blue": "within four moves",
            "plain": "time saved",
        }
    )
