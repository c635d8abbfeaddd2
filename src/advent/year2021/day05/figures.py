"""Figures for Hydrothermal Venture."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2021.day05 import Vent, parse
from advent.year2021.day05.fast import cells, coverage


def indexed(vent: Vent) -> Canvas:
    """Return a floor of numbered cells, 5 by 4, with one vent on it."""
    covered = cells(vent, 5)
    return board(
        range(5),
        range(4),
        {"blue": [(index % 5, index // 5) for index in range(20)[covered]]},
        labels={(index % 5, index // 5): index for index in range(20)},
        cell=32,
        title=f"[{covered.start}:{covered.stop}:{covered.step}]",
    )


def straight() -> Panels:
    """On a floor five wide, a row covers 6, 7, 8, 9, and a column 2, 7, 12, 17."""
    return Panels([indexed(Vent(1, 1, 4, 1)), indexed(Vent(2, 3, 2, 0))])


def diagonal() -> Panels:
    """One diagonal covers 1, 7, 13, 19, and the other covers 4, 8, 12, 16."""
    return Panels([indexed(Vent(1, 0, 4, 3)), indexed(Vent(1, 3, 4, 0))])


def counts() -> Canvas:
    """The sample's five vents, and the number of them that cover each point."""
    floor = coverage(parse(sample(2021, 5))).tolist()
    covered = {(x, y): n for y, row in enumerate(floor) for x, n in enumerate(row) if n}
    return board(
        range(len(floor[0])),
        range(len(floor)),
        {"blue": covered, "orange": [point for point, n in covered.items() if n > 1]},
        labels=covered,
        cell=32,
    ).explain({"blue": "one vent", "orange": "an overlap"})
