"""The pose after each move, and where each cut edge of the board leads on the cube.

Rows and columns count from 1, as they do in the password.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product

from advent.toolkit.steps import Step
from advent.year2022.day22 import STEPS, Notes, Pose, fold, walk, wrap_cube, wrap_round

FACINGS = "right", "down", "left", "up"


def describe(pose: Pose) -> str:
    """Return a pose in words."""
    return f"row {pose[1] + 1}, column {pose[0] + 1}, {FACINGS[pose[2]]}"


def journey(notes: Notes, wrap: Callable[[Pose], Pose]) -> Iterator[Step]:
    """Yield the pose after each distance, and then the board with every stop."""
    stops, turns = [], ""
    for word, (x, y, facing) in zip(notes.path, walk(notes, cache(wrap)), strict=True):
        turns += word
        if word.isdigit():
            stops.append((x, y))
            values = {"row": y + 1, "column": x + 1, "facing": FACINGS[facing]}
            yield Step(f"Move {len(stops)}: {turns}", values)
            turns = ""
    rows: dict[int, str] = {}
    for (column, row), symbol in notes.board.items():
        rows[row] = rows.get(row, "").ljust(column) + symbol
    points = {"end of a move": sorted(set(stops)), "finish": [(x, y)]}
    title = f"You finish at {describe((x, y, facing))}"
    yield Step(title, grid=list(rows.values()), points=points)


def show_part1(notes: Notes) -> Iterator[Step]:
    """Yield the walk on the flat board."""
    yield from journey(notes, lambda pose: wrap_round(notes.board, pose))


def show_part2(notes: Notes) -> Iterator[Step]:
    """Yield the crossing at the first tile of each cut edge, and then the walk."""
    size, frames = cube = fold(notes.board)
    for (left, top), (facing, (dx, dy)) in product(sorted(frames), enumerate(STEPS)):
        if (left + dx, top + dy) not in frames:
            x, y = (
                left * size + (size - 1) * (dx > 0),
                top * size + (size - 1) * (dy > 0),
            )
            arrival = describe(wrap_cube(cube, (x, y, facing)))
            yield Step(f"A step from {describe((x, y, facing))}", {"leads to": arrival})
    yield from journey(notes, lambda pose: wrap_cube(cube, pose))
