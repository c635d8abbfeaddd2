"""Look ahead before each move, and then push every box in the way or none.

In part one the boxes in the way form a line, and pushing it is the same as moving its
first box to the gap at its end. In part two a search from the tile in front of the
robot collects the load: each half of a box brings in the tile ahead of it and its other
half. Meeting a wall cancels the move. Otherwise the whole load is lifted before any of
it is put down, so its order doesn't matter.

**Cost.** $O(k)$ time for a move that meets $k$ boxes, and memory for the map.
"""

from typing import NamedTuple

from advent.toolkit.grid import ARROW_STEPS, Point

Floor = list[list[str]]  # floor[y][x], with y growing downwards

OTHER_HALF = {"[": 1, "]": -1}  # what to add to x


class Warehouse(NamedTuple):
    """The rows of the map, and the robot's moves."""

    rows: list[str]
    moves: str


def parse(text: str) -> Warehouse:
    """Return the map and the moves."""
    drawing, moves = text.split("\n\n")
    return Warehouse(drawing.splitlines(), moves.replace("\n", ""))


def set_up(rows: list[str]) -> tuple[Floor, Point]:
    """Return a map that can be changed, without the robot, and the robot's tile."""
    [robot] = [(row.index("@"), y) for y, row in enumerate(rows) if "@" in row]
    return [list(row.replace("@", ".")) for row in rows], robot


def move(floor: Floor, robot: Point, arrow: str) -> Point:
    """Try one move, pushing any boxes, and return the robot's tile afterwards."""
    dx, dy = ARROW_STEPS[arrow]
    x, y = robot[0] + dx, robot[1] + dy
    end_x, end_y = x, y
    while floor[end_y][end_x] == "O":
        end_x, end_y = end_x + dx, end_y + dy
    if floor[end_y][end_x] == "#":
        return robot
    floor[end_y][end_x], floor[y][x] = floor[y][x], "."
    return x, y


def gps_sum(floor: Floor, box: str) -> int:
    """Return the sum of the GPS coordinates of the tiles that hold a symbol."""
    return sum(
        100 * y + x
        for y, row in enumerate(floor)
        for x, symbol in enumerate(row)
        if symbol == box
    )


def part1(warehouse: Warehouse) -> int:
    """Return the sum of the boxes' GPS coordinates after all the moves."""
    floor, robot = set_up(warehouse.rows)
    for arrow in warehouse.moves:
        robot = move(floor, robot, arrow)
    return gps_sum(floor, "O")


def widen(rows: list[str]) -> list[str]:
    """Return the map with everything but the robot twice as wide."""
    doubled = {"#": "##", ".": "..", "O": "[]", "@": "@."}
    return ["".join(doubled[symbol] for symbol in row) for row in rows]


def gather(floor: Floor, first: Point, dx: int, dy: int) -> dict[Point, str]:
    """Return the halves of boxes that a push on a tile moves, or none if it jams."""
    load: dict[Point, str] = {}
    pushed = [first]
    for x, y in pushed:
        symbol = floor[y][x]
        if symbol == "#":
            return {}
        if symbol != "." and (x, y) not in load:
            load[x, y] = symbol
            pushed += [(x + dx, y + dy), (x + OTHER_HALF[symbol], y)]
    return load


def shift(floor: Floor, load: dict[Point, str], dx: int, dy: int) -> None:
    """Move a load one step across the floor."""
    for x, y in load:
        floor[y][x] = "."
    for (x, y), symbol in load.items():
        floor[y + dy][x + dx] = symbol


def wide_move(floor: Floor, robot: Point, arrow: str) -> Point:
    """Try one move among wide boxes, and return the robot's tile afterwards."""
    dx, dy = ARROW_STEPS[arrow]
    x, y = robot[0] + dx, robot[1] + dy
    if floor[y][x] in OTHER_HALF:
        shift(floor, gather(floor, (x, y), dx, dy), dx, dy)
    return (x, y) if floor[y][x] == "." else robot


def part2(warehouse: Warehouse) -> int:
    """Return the same sum for the wide warehouse."""
    floor, robot = set_up(widen(warehouse.rows))
    for arrow in warehouse.moves:
        robot = wide_move(floor, robot, arrow)
    return gps_sum(floor, "[")
