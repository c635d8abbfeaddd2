r"""Walk on the flat map, and go through three dimensions only to cross a cut edge.

The side of a face is $s = \sqrt{\text{tiles} / 6}$. A search over the net gives each
face a frame: the directions in space of its right, its down and its outward normal.
With the cube centred on the origin and lengths in half tiles, a walker at $p$ with
heading $h$ on the face with normal $n$ steps over an edge to the point $p + h - n$. The
new face has the normal $h$, and the new heading is $-n$. Dot products with that face's
frame turn this back into a tile and a facing.

Part one is the same walk, with a wrap that goes back along the row or column.

**Assumes** in part two that the board is one of the 11 nets of a cube, in any
orientation and at any size.

**Cost.** $O(a + d)$ for a map of area $a$ and a path of length $d$.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from math import isqrt
from typing import NamedTuple

Tile = tuple[int, int]  # (x, y), with y growing downwards
Board = dict[Tile, str]
Pose = tuple[int, int, int]  # x, y and facing

STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # by facing: right, down, left, up


class Notes(NamedTuple):
    """The board, and a path whose words are distances and the letters L and R."""

    board: Board
    path: list[str]


def parse(text: str) -> Notes:
    """Return the board and the path."""
    drawing, path = text.split("\n\n")
    rows = enumerate(drawing.splitlines())
    board = {(x, y): c for y, row in rows for x, c in enumerate(row) if c != " "}
    return Notes(board, re.findall(r"\d+|[LR]", path))


def wrap_round(board: Board, pose: Pose) -> Pose:
    """Return the pose at the far end of the tiles behind a pose."""
    x, y, facing = pose
    dx, dy = STEPS[facing]
    while (x - dx, y - dy) in board:
        x, y = x - dx, y - dy
    return x, y, facing


def walk(notes: Notes, wrap: Callable[[Pose], Pose]) -> Iterator[Pose]:
    """Yield the pose after each word of the path. `wrap` steps off the board."""
    board, path = notes
    x, y = next(tile for tile in board if board[tile] == ".")
    facing = 0
    for word in path:
        if word in ("L", "R"):
            facing = (facing + (1 if word == "R" else -1)) % 4
        else:
            for _ in range(int(word)):
                dx, dy = STEPS[facing]
                ahead = x + dx, y + dy, facing
                if ahead[:2] not in board:
                    ahead = wrap((x, y, facing))
                if board[ahead[:2]] == "#":
                    break
                x, y, facing = ahead
        yield x, y, facing


def password(notes: Notes, wrap: Callable[[Pose], Pose]) -> int:
    """Return the score of the last pose, with rows and columns counted from 1."""
    *_, (x, y, facing) = walk(notes, wrap)
    return 1000 * (y + 1) + 4 * (x + 1) + facing


def part1(notes: Notes) -> int:
    """Return the password when rows and columns wrap round."""
    return password(notes, cache(lambda pose: wrap_round(notes.board, pose)))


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
    frames: dict[Tile, Frame]


def fold(board: Board) -> Cube:
    """Return the cube that a board folds into."""
    size = isqrt(len(board) // 6)
    faces = {(x // size, y // size) for x, y in board}
    frames = {min(faces): Frame((1, 0, 0), (0, 1, 0), (0, 0, 1))}
    pending = [min(faces)]
    while pending:
        x, y = pending.pop()
        for (dx, dy), frame in zip(STEPS, frames[x, y].neighbours(), strict=True):
            if (face := (x + dx, y + dy)) in faces and face not in frames:
                frames[face] = frame
                pending.append(face)
    return Cube(size, frames)


def lift(cube: Cube, x: int, y: int) -> Vector:
    """Return a tile's centre in space, in half tiles from the middle of the cube."""
    size, frames = cube
    frame = frames[x // size, y // size]
    u, v = 2 * (x % size) + 1 - size, 2 * (y % size) + 1 - size
    return tuple(u * r + v * d + size * n for r, d, n in zip(*frame, strict=True))


def lower(cube: Cube, face: Tile, point: Vector) -> Tile:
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
    new_facing = cube.frames[face].headings().index(minus(normal))
    return *lower(cube, face, point), new_facing


def part2(notes: Notes) -> int:
    """Return the password when the board is folded into a cube."""
    cube = fold(notes.board)
    return password(notes, cache(lambda pose: wrap_cube(cube, pose)))
