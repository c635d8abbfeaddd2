"""The toboggan's route, a step at a time, and then each slope's trees."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day03 import SLOPES, count_trees, landings


def show_slope(rows: list[str], right: int, down: int) -> Step:
    """Return the map with one slope's squares marked."""
    squares = landings(rows, right, down)
    points = {
        "open": [(x, y) for x, y in squares if rows[y][x] == "."],
        "tree hit": [(x, y) for x, y in squares if rows[y][x] == "#"],
    }
    values = {"trees": count_trees(rows, right, down)}
    return Step(f"Right {right}, down {down}", values, grid=rows, points=points)


def show_part1(rows: list[str]) -> Iterator[Step]:
    """Yield each square landed on, and then the whole route."""
    trees = 0
    for x, y in landings(rows, 3, 1):
        trees += rows[y][x] == "#"
        yield Step(f"Row {y}", {"column": x, "square": rows[y][x], "trees": trees})
    yield show_slope(rows, 3, 1)


def show_part2(rows: list[str]) -> Iterator[Step]:
    """Yield each slope's route, with its count of trees."""
    for right, down in SLOPES:
        yield show_slope(rows, right, down)
