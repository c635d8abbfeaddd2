r"""Walk on the flat map, and go through three dimensions only to cross a cut edge.

The side of a face is $s = \sqrt{\text{tiles} / 6}$. A search over the net gives each
face a frame: the directions in space of its right, its down and its outward normal.
With the cube centred on the origin and lengths in half tiles, a walker at $p$ with
heading $h$ on the face with normal $n$ steps over an edge to

$$
p' = p + h - n, \quad h' = -n, \quad n' = h.
$$

Dot products with the frame whose normal is $n'$ turn that back into a tile and a
facing. Part one is the same walk, with a wrap that goes back along the row or column.

**Input.** Part one takes a board of any shape, unless it looks like a net whose first
row has lost its indentation. Part two takes any of the 11 nets of a cube, in any
orientation and at any size, and refuses other boards. The distances in the path may
add up to 5,000,000.

**Cost.** $O(a + d)$ for a map of area $a$ and a path of length $d$.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from math import isqrt
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, find_points
from advent.toolkit.parsing import read_sections

MAX_STEPS = 5_000_000

STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # by facing: right, down, left, up

Pose = tuple[int, int, int]  # x, y and facing


class Notes(NamedTuple):
    """The board, and a path whose items are distances and the letters L and R."""

    tiles: set[Point]  # including the walls
    walls: set[Point]
    start: Pose
    path: list[int | str]


def lost_indentation(rows: list[str], area: int) -> bool:
    """Return whether a map looks like a net with its first spaces stripped off."""
    size = isqrt(area // 6)
    if size < 2 or area != 6 * size**2 or len(rows) < 2:
        return False
    return rows[0][0] != " " and len(rows[1]) > len(rows[0]) == len(rows[1].lstrip())


def parse(text: str) -> Notes:
    """Return the board and the path."""
    board, (line, *extra) = read_sections(text, "the map", "the path")
    rows = [row.match(r"([ .#]+)", "a row of '.', '#' and spaces")[0] for row in board]
    if extra:
        raise extra[0].error("nothing after the path")
    line.match(r"([\dLR]+)", "a path like 12R3L7")
    words = re.findall(r"\d+|[LR]", line.text)
    path = [word if word in "LR" else int(word) for word in words]
    if sum(item for item in path if isinstance(item, int)) > MAX_STEPS:
        raise InputError(f"the path is over {MAX_STEPS:,} steps long")
    if "." not in rows[0]:
        raise board[0].error("an open tile to start on")
    tiles = find_points(rows, ".#")
    if lost_indentation(rows, len(tiles)):
        raise board[0].error("the same leading spaces as in the next row")
    return Notes(tiles, find_points(rows, "#"), (rows[0].index("."), 0, 0), path)


def walk(notes: Notes, wrap: Callable[[Pose], Pose]) -> Iterator[Pose]:
    """Yield the pose after each item of the path. `wrap` steps off the board."""
    tiles, walls, pose, path = notes
    wrap = cache(wrap)
    for item in path:
        if isinstance(item, str):
            x, y, facing = pose
            pose = x, y, (facing + (1 if item == "R" else -1)) % 4
        else:
            for _ in range(item):
                x, y, facing = pose
                dx, dy = STEPS[facing]
                on_board = (x + dx, y + dy) in tiles
                ahead = (x + dx, y + dy, facing) if on_board else wrap(pose)
                if ahead[:2] in walls:
                    break
                pose = ahead
        yield pose


def wrap_flat(tiles: set[Point], pose: Pose) -> Pose:
    """Return the pose at the far end of the tiles behind a pose."""
    x, y, facing = pose
    dx, dy = STEPS[facing]
    while (x - dx, y - dy) in tiles:
        x, y = x - dx, y - dy
    return x, y, facing


Vector = tuple[int, ...]  # three coordinates in space


def minus(vector: Vector) -> Vector:
    """Return the vector that points the other way."""
    return tuple(-part for part in vector)


def dot(first: Vector, second: Vector) -> int:
    """Return how far one vector reaches along another of length 1."""
    return sum(a * b for a, b in zip(first, second, strict=True))


class Frame(NamedTuple):
    """Where a face's right, its down and its printed side point, on the cube."""

    right: Vector
    down: Vector
    normal: Vector

    def headings(self) -> list[Vector]:
        """Return the direction in space of each of the four facings."""
        return [self.right, self.down, minus(self.right), minus(self.down)]

    def neighbours(self) -> list["Frame"]:
        """Return the frame of the face that the map would show next, by facing."""
        right, down, normal = self
        return [
            Frame(minus(normal), down, right),
            Frame(right, minus(normal), down),
            Frame(normal, down, minus(right)),
            Frame(right, normal, minus(down)),
        ]


class Cube(NamedTuple):
    """The side of a face in tiles, and each face's frame, by its place in the net."""

    size: int
    frames: dict[Point, Frame]


def fold(tiles: set[Point]) -> Cube:
    """Return the cube that a board folds into."""
    size = max(1, isqrt(len(tiles) // 6))
    faces = {(x // size, y // size) for x, y in tiles}
    if len(tiles) != 6 * size**2 or len(faces) != 6:
        raise InputError("the map is not made of six equal squares")
    frames = {min(faces): Frame((1, 0, 0), (0, 1, 0), (0, 0, 1))}
    pending = [min(faces)]
    while pending:
        x, y = pending.pop()
        for (dx, dy), frame in zip(STEPS, frames[x, y].neighbours(), strict=True):
            if (face := (x + dx, y + dy)) in faces and face not in frames:
                frames[face] = frame
                pending.append(face)
    if len({frame.normal for frame in frames.values()}) != 6:
        raise InputError("the six squares of the map don't fold into a cube")
    return Cube(size, frames)


def lift(cube: Cube, x: int, y: int) -> Vector:
    """Return a tile's centre in space, in half tiles from the middle of the cube."""
    size, frames = cube
    frame = frames[x // size, y // size]
    u, v = 2 * (x % size) + 1 - size, 2 * (y % size) + 1 - size
    return tuple(u * r + v * d + size * n for r, d, n in zip(*frame, strict=True))


def lower(cube: Cube, face: Point, point: Vector) -> Point:
    """Return the tile of a face that has its centre at a point in space."""
    size, frames = cube
    u, v = dot(point, frames[face].right), dot(point, frames[face].down)
    return face[0] * size + (u + size) // 2, face[1] * size + (v + size) // 2


def wrap_cube(cube: Cube, pose: Pose) -> Pose:
    """Return the pose after a step over an edge of the cube."""
    x, y, facing = pose
    frame = cube.frames[x // cube.size, y // cube.size]
    heading, normal = frame.headings()[facing], frame.normal
    parts = zip(lift(cube, x, y), heading, normal, strict=True)
    point = tuple(p + h - n for p, h, n in parts)
    [face] = [face for face, other in cube.frames.items() if other.normal == heading]
    return *lower(cube, face, point), cube.frames[face].headings().index(minus(normal))


def password(notes: Notes, wrap: Callable[[Pose], Pose]) -> int:
    """Return the score of the last pose, with rows and columns counted from 1."""
    *_, (x, y, facing) = walk(notes, wrap)
    return 1000 * (y + 1) + 4 * (x + 1) + facing


def part1(notes: Notes) -> int:
    """Return the password when rows and columns wrap round."""
    return password(notes, partial(wrap_flat, notes.tiles))


def part2(notes: Notes) -> int:
    """Return the password when the board is folded into a cube."""
    return password(notes, partial(wrap_cube, fold(notes.tiles)))
