"""Figures for Experimental Emergency Teleportation."""

from itertools import product

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import Cell, board
from advent.drawing.layouts import Panels
from advent.year2018.day23 import Bot, ranges_of, reaches


def covered(bot: Bot) -> set[Cell]:
    """Return the points of the plane z = 0 that a small bot reaches."""
    side = range(-13, 14)
    return {(x, y) for x in side for y in side if reaches(bot, x, y, 0)}


def peaks() -> Canvas:
    """Two ranges overlap broadly on the left. On the right, three meet in one cell."""
    bots = [(-3, 0, 4), (-4, 2, 3), (6, 3, 3), (9, 0, 3), (5, -2, 3)]
    cells = [covered(Bot(x, y, 0, radius)) for x, y, radius in bots]
    counts = {spot: sum(spot in c for c in cells) for spot in set().union(*cells)}
    tones: dict[Tone, int] = {"faint": 1, "blue": 2, "orange": 3}
    marks = {tone: [s for s in counts if counts[s] == n] for tone, n in tones.items()}
    return board(range(-7, 13), range(-5, 7), marks, labels=counts, cell=22)


def near_miss() -> Canvas:
    """Two diamonds lie side by side. A chain of small squares touches them both."""
    first, second = covered(Bot(0, 0, 0, 6)), covered(Bot(7, 6, 0, 6))
    canvas = board(
        range(-6, 14), range(-6, 14), {"blue": first, "orange": second}, cell=16
    )
    for x, y in product(range(-6, 14, 2), repeat=2):
        square = set(product((x, x + 1), (y, y + 1)))
        if square & first and square & second:
            corners = (0, 0), (2, 0), (2, 2), (0, 2), (0, 0)
            canvas.line([(x + dx - 0.5, y + dy - 0.5) for dx, dy in corners])
    return canvas


def turned() -> Panels:
    """A diamond of 13 cells becomes a chequered square of 9 even and 4 odd cells."""
    bot = Bot(0, 0, 0, 2)
    diamond: dict[Tone, list[Cell]] = {}
    square: dict[Tone, list[Cell]] = {}
    tones: tuple[Tone, Tone] = "blue", "orange"
    for parity, tone in enumerate(tones):
        low, high = (ends[:2, 0].tolist() for ends in ranges_of([bot], parity))
        diamond[tone] = [(x, y) for x, y in covered(bot) if (x + y) % 2 == parity]
        square[tone] = list(
            product(range(low[0], high[0] + 1, 2), range(low[1], high[1] + 1, 2))
        )
    side = range(-3, 4)
    before = board(side, side, diamond, cell=24, title="x and y")
    after = board(side, side, square, cell=24, title="x + y and x − y")
    return Panels([before, after.explain({"blue": "even", "orange": "odd"})])
