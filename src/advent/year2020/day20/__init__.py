"""Index tiles by their edges, lay them in reading order, and search the picture.

All eight poses of every tile are filed under their left edge. An edge filed by one tile
alone is on the outside, and the corners are the tiles with two such edges. Fixing one
corner's pose removes the symmetry of the whole square. Each later place is filled by a
look-up, and every layout that fits so far is kept, so inner edges may repeat or be
palindromes. The monster is then tried in eight orientations at every lit pixel, and the
pixels of all its occurrences are taken away as one set.

**Input.** Square tiles of one size, which form a square of 4 to 1,024 tiles whose
outer edges match no other tile. Part two is refused if over 500 layouts fit at once,
or if complete layouts disagree about the answer.

**Cost.** For $n$ tiles with $p$ pixels in all, and $k$ layouts kept, $O(k(p + n^2))$
time when few tiles share an edge. The $n^2$ is for copying and scanning layouts. On the
real inputs that we have seen, $k = 1$.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import isqrt, prod
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, find_points
from advent.toolkit.parsing import Line, parse_grid, read_blocks

MAX_TILES = 1_024
MAX_LAYOUTS = 500

Image = tuple[str, ...]  # rows of '#' and '.'

MONSTER = (
    "..................#.",
    "#....##....##....###",
    ".#..#..#..#..#..#...",
)


def orientations(image: Image) -> list[Image]:
    """Return the eight ways to turn and flip an image, starting with itself."""
    transposed = tuple(map("".join, zip(*image, strict=True)))
    images = [image, transposed]
    images += [rows[::-1] for rows in images]
    images += [tuple([row[::-1] for row in rows]) for rows in images]
    return images


class Pose(NamedTuple):
    """A tile lying one way. Its edges read from left to right, or downwards."""

    tile: int
    rows: Image
    top: str
    bottom: str
    left: str
    right: str


def poses(tile: int, image: Image) -> Iterator[Pose]:
    """Yield each different way that a tile can lie."""
    for rows in dict.fromkeys(orientations(image)):
        pixels, size = "".join(rows), len(rows)
        left, right = pixels[::size], pixels[size - 1 :: size]
        yield Pose(tile, rows, rows[0], rows[-1], left, right)


class Jigsaw:
    """The tiles, with every pose of each filed under its left edge."""

    def __init__(self, tiles: dict[int, Image]) -> None:
        self.side = isqrt(len(tiles))
        self.with_left: dict[str, list[Pose]] = defaultdict(list)
        for tile, image in tiles.items():
            for pose in poses(tile, image):
                self.with_left[pose.left].append(pose)
        self.outer = {
            edge
            for edge, filed in self.with_left.items()
            if len({pose.tile for pose in filed}) == 1
        }


def parse_tile(block: list[Line]) -> tuple[int, Image]:
    """Return a tile's ID and its rows."""
    heading, *rows = block
    [tile] = heading.ints(r"Tile (\d+):", "a heading like 'Tile 1234:'")
    if len(rows) < 3 or len(rows) != len(rows[0].text):
        raise heading.error("a square tile below, at least 3 pixels wide")
    return tile, tuple(parse_grid(rows, "#."))


def parse(text: str) -> Jigsaw:
    """Return the tiles, indexed."""
    blocks = read_blocks(text)
    tiles = dict(map(parse_tile, blocks))
    count = len(blocks)
    if len(tiles) != count or len(set(map(len, tiles.values()))) != 1:
        raise InputError("the tiles need different IDs and the same size")
    if isqrt(count) ** 2 != count or not 4 <= count <= MAX_TILES:
        raise InputError(f"expected a square of 4 to {MAX_TILES} tiles, found {count}")
    return Jigsaw(tiles)


def corners(jigsaw: Jigsaw) -> list[Pose]:
    """Return the four corner tiles, each posed as the top left one."""
    found = {
        pose.tile: pose
        for edge in sorted(jigsaw.outer)
        for pose in jigsaw.with_left[edge]
        if pose.top in jigsaw.outer
    }
    if len(found) != 4:
        raise InputError(
            f"expected 4 corners whose outer edges match nothing, found {len(found)}"
        )
    return list(found.values())


Layout = list[Pose]  # the tiles laid so far, in reading order


def next_poses(jigsaw: Jigsaw, layout: Layout) -> list[Pose]:
    """Return every pose of an unused tile that fits the first empty place."""
    row, column = divmod(len(layout), jigsaw.side)
    used = {pose.tile for pose in layout}
    lefts = [layout[-1].right] if column else sorted(jigsaw.outer)
    tops = {layout[-jigsaw.side].bottom} if row else jigsaw.outer
    return [
        pose
        for left in lefts
        for pose in jigsaw.with_left[left]
        if pose.top in tops and pose.tile not in used
    ]


def assemble(jigsaw: Jigsaw) -> list[Layout]:
    """Return every complete layout that starts from one corner."""
    layouts = [[corners(jigsaw)[0]]]
    for _ in range(jigsaw.side**2 - 1):
        layouts = [[*old, pose] for old in layouts for pose in next_poses(jigsaw, old)]
        if not layouts:
            raise InputError("the tiles don't fit together")
        if len(layouts) > MAX_LAYOUTS:
            raise InputError(f"the tiles fit in over {MAX_LAYOUTS} ways at once")
    return layouts


def stitch(layout: Layout) -> Image:
    """Return the picture that a complete layout shows, without the tiles' borders."""
    side, size = isqrt(len(layout)), len(layout[0].rows)
    return tuple(
        "".join(pose.rows[y][1:-1] for pose in layout[first : first + side])
        for first in range(0, len(layout), side)
        for y in range(1, size - 1)
    )


def covered_by(pattern: Image, lit: set[Point]) -> set[Point]:
    """Return the lit pixels that belong to any copy of a pattern, as it is drawn."""
    (x0, y0), *others = sorted(find_points(pattern, "#"))
    offsets = [(x - x0, y - y0) for x, y in others]
    anchors = list(lit)
    for dx, dy in offsets:
        anchors = [(x, y) for x, y in anchors if (x + dx, y + dy) in lit]
    return {(x + dx, y + dy) for x, y in anchors for dx, dy in [(0, 0), *offsets]}


def roughness(image: Image) -> int:
    """Return the number of lit pixels that are part of no monster."""
    lit = find_points(image, "#")
    monsters = [covered_by(pattern, lit) for pattern in orientations(MONSTER)]
    return len(lit.difference(*monsters))


def part1(jigsaw: Jigsaw) -> int:
    """Return the product of the corner tiles' IDs."""
    return prod(pose.tile for pose in corners(jigsaw))


def part2(jigsaw: Jigsaw) -> int:
    """Return the roughness of the assembled picture."""
    answers = {roughness(stitch(layout)) for layout in assemble(jigsaw)}
    if len(answers) > 1:
        raise InputError("the tiles fit in several ways, with different answers")
    return answers.pop()
