"""The warehouse after each move."""

from collections.abc import Callable, Iterator

from advent.toolkit.grid import Point
from advent.toolkit.steps import Step
from advent.year2024.day15 import (
    Floor,
    Warehouse,
    gps_sum,
    move,
    set_up,
    wide_move,
    widen,
)


def replay(
    rows: list[str], moves: str, rule: Callable[[Floor, Point, str], Point], box: str
) -> Iterator[Step]:
    """Yield the map, the robot and the GPS sum, at the start and after each move."""
    floor, robot = set_up(rows)
    total = 0
    for number, arrow in enumerate(["", *moves]):
        x, y = robot = rule(floor, robot, arrow) if arrow else robot
        if rows[y][x] != ".":  # The last drawing is out of date only after a push.
            rows, total = ["".join(row) for row in floor], gps_sum(floor, box)
        title = f"Move {number}: {arrow}" if arrow else "At the start"
        values = {"robot": f"{x},{y}", "GPS sum": total}
        yield Step(title, values, grid=rows, points={"robot": [robot]})


def show_part1(warehouse: Warehouse) -> Iterator[Step]:
    """Yield the warehouse after each move."""
    yield from replay(warehouse.rows, warehouse.moves, move, "O")


def show_part2(warehouse: Warehouse) -> Iterator[Step]:
    """Yield the wide warehouse after each move."""
    yield from replay(widen(warehouse.rows), warehouse.moves, wide_move, "[")
