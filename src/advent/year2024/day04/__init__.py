"""Read outwards from each X, and across each A.

The grid is a dictionary from cell to letter, so a read that leaves it comes back short
and matches nothing. Part one reads four letters in eight directions from each `X`.
Part two reads both diagonals through each `A`.

**Cost.** Linear in the number of letters.
"""

Cell = tuple[int, int]
Grid = dict[Cell, str]

DIRECTIONS = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]


def parse(text: str) -> Grid:
    """Return the letter at each (x, y)."""
    rows = text.splitlines()
    return {
        (x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)
    }


def read(grid: Grid, start: Cell, direction: Cell, length: int) -> str:
    """Return the letters along a straight line, as far as they are in the grid."""
    (x, y), (dx, dy) = start, direction
    return "".join(grid.get((x + n * dx, y + n * dy), "") for n in range(length))


def words_from(grid: Grid, start: Cell) -> list[Cell]:
    """Return the directions in which XMAS can be read from a cell."""
    return [way for way in DIRECTIONS if read(grid, start, way, 4) == "XMAS"]


def part1(grid: Grid) -> int:
    """Return how often XMAS appears."""
    starts = [cell for cell in grid if grid[cell] == "X"]
    return sum(len(words_from(grid, start)) for start in starts)


def is_cross(grid: Grid, middle: Cell) -> bool:
    """Return whether both diagonals through a cell spell MAS, either way round."""
    x, y = middle
    down_right = read(grid, (x - 1, y - 1), (1, 1), 3)
    down_left = read(grid, (x + 1, y - 1), (-1, 1), 3)
    return down_right in ("MAS", "SAM") and down_left in ("MAS", "SAM")


def part2(grid: Grid) -> int:
    """Return how often an X-MAS appears."""
    return sum(is_cross(grid, cell) for cell in grid if grid[cell] == "A")
