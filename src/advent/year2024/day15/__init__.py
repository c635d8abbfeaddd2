"""Gather everything that a move would push, then shift all of it or none.

The floor is one flat list, and the robot is an index into it. A search from the tile
in front of the robot collects the load: each piece of box brings in the tile ahead of
it and, if the box is wide, its other half. Meeting a wall cancels the move. Otherwise
the whole load is lifted before any of it is put down, so its order doesn't matter.
The two parts differ only in the map.

**Input.** The map needs one robot, and walls all round its edge.

**Cost.** $O(k)$ time for a move that meets $k$ boxes, and memory for the map.
"""

from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import find_points
from advent.toolkit.parsing import parse_grid, read_sections

OTHER_HALF = {"O": 0, "[": 1, "]": -1}


class Warehouse(NamedTuple):
    """The rows of the map, and the robot's moves."""

    rows: list[str]
    moves: str


def parse(text: str) -> Warehouse:
    """Return the map and the moves."""
    drawing, lines = read_sections(text, "the map", "the moves")
    rows = parse_grid(drawing, "#.O@")
    if set(rows[0] + rows[-1]).union(*(row[0] + row[-1] for row in rows)) != {"#"}:
        raise InputError("the map must have walls all round its edge")
    if "".join(rows).count("@") != 1:
        raise InputError("the map must have exactly one robot, '@'")
    moves = [line.match(r"([<>^v]+)", "moves made of '<>^v'")[0] for line in lines]
    return Warehouse(rows, "".join(moves))


def gather(floor: list[str], first: int, step: int) -> dict[int, str]:
    """Return the pieces of box that a push on `first` moves, or none if it jams."""
    load: dict[int, str] = {}
    pushed = [first]
    for tile in pushed:
        piece = floor[tile]
        if piece == "#":
            return {}
        if piece != "." and tile not in load:
            load[tile] = piece
            pushed += tile + step, tile + OTHER_HALF[piece]
    return load


def shift(floor: list[str], load: dict[int, str], step: int) -> None:
    """Move some pieces one step across the floor."""
    for tile in load:
        floor[tile] = "."
    for tile, piece in load.items():
        floor[tile + step] = piece


def follow(rows: list[str], moves: str) -> list[str]:
    """Return the map after the robot has tried every move."""
    width, floor = len(rows[0]), list("".join(rows))
    steps = {"<": -1, ">": 1, "^": -width, "v": width}
    robot = floor.index("@")
    floor[robot] = "."
    for move in moves:
        step = steps[move]
        ahead = robot + step
        if floor[ahead] in OTHER_HALF:
            shift(floor, gather(floor, ahead, step), step)
        if floor[ahead] == ".":
            robot = ahead
    floor[robot] = "@"
    return ["".join(floor[i : i + width]) for i in range(0, len(floor), width)]


def score(rows: list[str]) -> int:
    """Return the sum of 100 times the row plus the column, for each box's left edge."""
    return sum(100 * y + x for x, y in find_points(rows, "O["))


def widen(rows: list[str]) -> list[str]:
    """Return the map with everything but the robot twice as wide."""
    doubled = str.maketrans({"#": "##", ".": "..", "O": "[]", "@": "@."})
    return [row.translate(doubled) for row in rows]


def part1(warehouse: Warehouse) -> int:
    """Return the boxes' score after all the moves."""
    return score(follow(warehouse.rows, warehouse.moves))


def part2(warehouse: Warehouse) -> int:
    """Return the boxes' score after all the moves, on the wide map."""
    return score(follow(widen(warehouse.rows), warehouse.moves))
