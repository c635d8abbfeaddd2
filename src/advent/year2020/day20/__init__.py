"""Find the corners by their unmatched edges, lay the tiles in order, and search.

An edge that only one tile has, in either direction, is on the outside of the image. A
corner tile has two of them that meet. Part two turns one corner to be the top left,
and fills the square in reading order, trying every unused tile in eight orientations
against the tiles to the left and above. The monster is tried in eight orientations at
every pixel, and the pixels of all its occurrences are taken away as one set.

**Assumes** that exactly one tile fits each place, in one way, as in real inputs.

**Cost.** $O(n^2)$ comparisons of edges for $n$ tiles, and $O(p)$ to search $p$ pixels.
"""

from collections import Counter
from itertools import product
from math import isqrt, prod
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, find_points

Image = tuple[str, ...]  # rows of '#' and '.'
Tiles = dict[int, Image]  # by ID


def parse(text: str) -> Tiles:
    """Return each tile's rows under its ID."""
    tiles = {}
    for block in text.strip().split("\n\n"):
        heading, *rows = block.splitlines()
        tiles[int(heading.strip("Tile :"))] = tuple(rows)
    return tiles


def edges(tile: Image) -> tuple[str, str, str, str]:
    """Return the top, bottom, left and right, read rightwards or downwards."""
    pixels, size = "".join(tile), len(tile)
    return tile[0], tile[-1], pixels[::size], pixels[size - 1 :: size]


def outer_edges(tiles: Tiles) -> set[str]:
    """Return the edges that only one tile has, each in both directions."""
    owners: Counter[str] = Counter()
    for tile in tiles.values():
        owners.update({way for edge in edges(tile) for way in (edge, edge[::-1])})
    return {edge for edge, count in owners.items() if count == 1}


def corners(tiles: Tiles, outer: set[str]) -> list[int]:
    """Return the IDs of the tiles where two outer edges meet."""
    found = []
    for number, tile in tiles.items():
        top, bottom, left, right = edges(tile)
        if (top in outer or bottom in outer) and (left in outer or right in outer):
            found.append(number)
    if len(found) != 4:
        raise InputError(f"expected 4 corners with unmatched edges, found {len(found)}")
    return found


def part1(tiles: Tiles) -> int:
    """Return the product of the corner tiles' IDs."""
    return prod(corners(tiles, outer_edges(tiles)))


def orientations(image: Image) -> list[Image]:
    """Return the eight ways to rotate and flip an image."""
    rotations = []
    for _ in range(4):
        rotations.append(image)
        image = tuple("".join(column) for column in zip(*image[::-1], strict=True))
    return rotations + [rotated[::-1] for rotated in rotations]


class Piece(NamedTuple):
    """A tile in one orientation, with the edges that it has that way round."""

    number: int
    rows: Image
    top: str
    bottom: str
    left: str
    right: str


def pieces_of(number: int, tile: Image) -> list[Piece]:
    """Return the eight ways that a tile can lie."""
    return [Piece(number, rows, *edges(rows)) for rows in orientations(tile)]


def first_piece(tiles: Tiles, outer: set[str]) -> Piece:
    """Return a corner tile, turned to be the top left one."""
    number = corners(tiles, outer)[0]
    pieces = pieces_of(number, tiles[number])
    return next(piece for piece in pieces if {piece.top, piece.left} <= outer)


Layout = list[Piece]  # the pieces that have been laid, in reading order


def wanted(layout: Layout, side: int, outer: set[str]) -> tuple[set[str], set[str]]:
    """Return what the next piece may have as its left edge, and as its top edge."""
    row, column = divmod(len(layout), side)
    lefts = {layout[-1].right} if column > 0 else outer
    tops = {layout[-side].bottom} if row > 0 else outer
    return lefts, tops


def assemble(tiles: Tiles) -> Layout:
    """Return all the tiles, each in its place and the right way round."""
    outer = outer_edges(tiles)
    layout = [first_piece(tiles, outer)]
    spare = [piece for number in tiles for piece in pieces_of(number, tiles[number])]
    while len(layout) < len(tiles):
        spare = [piece for piece in spare if piece.number != layout[-1].number]
        lefts, tops = wanted(layout, isqrt(len(tiles)), outer)
        fits = [piece for piece in spare if piece.left in lefts and piece.top in tops]
        if len(fits) != 1:
            raise InputError("the tiles don't fit together in exactly one way")
        layout.append(fits[0])
    return layout


def stitch(layout: Layout) -> Image:
    """Return the image that a complete layout shows, without the tiles' borders."""
    side, size = isqrt(len(layout)), len(layout[0].rows)
    lines = []
    for first in range(0, len(layout), side):
        pieces = layout[first : first + side]
        for y in range(1, size - 1):
            lines.append("".join(piece.rows[y][1:-1] for piece in pieces))
    return tuple(lines)


MONSTER = (
    "..................#.",
    "#....##....##....###",
    ".#..#..#..#..#..#...",
)


def monster_pixels(image: Image) -> set[Point]:
    """Return the pixels that are part of a sea monster, whichever way it faces."""
    lit, covered = find_points(image, "#"), set()
    for monster in orientations(MONSTER):
        offsets = find_points(monster, "#")
        for x, y in product(range(len(image)), repeat=2):
            if all((x + dx, y + dy) in lit for dx, dy in offsets):
                covered |= {(x + dx, y + dy) for dx, dy in offsets}
    return covered


def part2(tiles: Tiles) -> int:
    """Return the number of '#' in the image that are part of no sea monster."""
    image = stitch(assemble(tiles))
    return "".join(image).count("#") - len(monster_pixels(image))
