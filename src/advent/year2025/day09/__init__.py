r"""Try every pair of red tiles, and count the bare tiles on a compressed floor.

Part one is the largest of $(|\Delta x| + 1)(|\Delta y| + 1)$ over all pairs. For part
two, each axis is cut just before and just after every red coordinate, which gives cells
of whole tiles that are all alike. A cell is bare if it is off the loop and has an even
number of vertical edges to its left. A table of prefix sums then counts the bare cells
of any rectangle in four look-ups. The loop may have any shape, run either way, and have
edges on adjacent rows or columns.

**Cost.** $O(n^2)$ time and memory for $n$ red tiles, on a floor of any size.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise, product

Tile = tuple[int, int]  # (x, y), with y growing downwards


def parse(text: str) -> list[Tile]:
    """Return the red tiles, in order."""
    pairs = [line.split(",") for line in text.splitlines()]
    return [(int(x), int(y)) for x, y in pairs]


def area(a: Tile, b: Tile) -> int:
    """Return the number of tiles in the rectangle with two opposite corners."""
    (x1, y1), (x2, y2) = a, b
    return (abs(x1 - x2) + 1) * (abs(y1 - y2) + 1)


def part1(tiles: list[Tile]) -> int:
    """Return the area of the largest rectangle with two opposite red corners."""
    return max(area(a, b) for a, b in combinations(tiles, 2))


def band_numbers(values: list[int]) -> dict[int, int]:
    """Return a number for each band's start: a band is a value, or a gap after one."""
    starts = sorted(set(values) | {value + 1 for value in values})
    return {start: band for band, start in enumerate(starts)}


def compress(tiles: list[Tile]) -> list[Tile]:
    """Return the same loop on a floor where each band is one cell wide."""
    columns = band_numbers([x for x, _ in tiles])
    rows = band_numbers([y for _, y in tiles])
    return [(columns[x], rows[y]) for x, y in tiles]


def bounds(a: Tile, b: Tile) -> tuple[int, int, int, int]:
    """Return the left, top, right and bottom of the rectangle with two corners."""
    (x1, y1), (x2, y2) = a, b
    return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)


def outline(loop: list[Tile]) -> tuple[set[Tile], set[Tile]]:
    """Return the cells on the loop, and those that it joins to the cell below."""
    on_loop: set[Tile] = set()
    walls: set[Tile] = set()
    for a, b in pairwise([*loop, loop[0]]):
        left, top, right, bottom = bounds(a, b)
        on_loop.update(product(range(left, right + 1), range(top, bottom + 1)))
        walls ^= {(left, y) for y in range(top, bottom)}
    return on_loop, walls


def bare_cells(loop: list[Tile]) -> list[list[bool]]:
    """Return, row by row, whether each cell is neither on the loop nor inside it."""
    on_loop, walls = outline(loop)
    width, height = max(x for x, _ in loop) + 1, max(y for _, y in loop) + 1
    bare = [[False] * width for _ in range(height)]
    for y in range(height):
        inside = False
        for x in range(width):
            if (x, y) in walls:
                inside = not inside
            bare[y][x] = not inside and (x, y) not in on_loop
    return bare


def prefix_sums(bare: list[list[bool]]) -> list[list[int]]:
    """Return a table whose `[y][x]` counts the bare cells above y and left of x."""
    sums = [[0] * (len(bare[0]) + 1) for _ in range(len(bare) + 1)]
    for y, row in enumerate(bare):
        for x, cell in enumerate(row):
            sums[y + 1][x + 1] = cell + sums[y][x + 1] + sums[y + 1][x] - sums[y][x]
    return sums


def count_bare(sums: list[list[int]], a: Tile, b: Tile) -> int:
    """Return the number of bare cells in the rectangle with two opposite corners."""
    left, top, right, bottom = bounds(a, b)
    up_to_right = sums[bottom + 1][right + 1] - sums[top][right + 1]
    before_left = sums[bottom + 1][left] - sums[top][left]
    return up_to_right - before_left


def allowed_pairs(tiles: list[Tile]) -> Iterator[tuple[Tile, Tile]]:
    """Yield each pair of red tiles whose rectangle is all red and green."""
    loop = compress(tiles)
    sums = prefix_sums(bare_cells(loop))
    for i, j in combinations(range(len(tiles)), 2):
        if count_bare(sums, loop[i], loop[j]) == 0:
            yield tiles[i], tiles[j]


def part2(tiles: list[Tile]) -> int:
    """Return the area of the largest such rectangle."""
    return max(area(a, b) for a, b in allowed_pairs(tiles))
