"""Run Dijkstra's algorithm with a bucket for each total risk in place of a heap.

A step costs the risk of the cell that it enters, whichever side it comes from, so the
first total found for a cell is its lowest, and each cell is queued once. Totals in the
queue lie within 9 of the current one, so ten rotating buckets hold them (Dial's
algorithm). The map is one flat list with a border of zeros, and a queued cell is set to
zero too.

**Cost.** $O(n)$ time and memory for $n$ cells.
"""

from collections import deque
from collections.abc import Iterator

DIGITS = "123456789"


def parse(text: str) -> list[str]:
    """Return the rows of the map."""
    return text.splitlines()


def flatten(rows: list[str]) -> list[int]:
    """Return the risks in reading order, with zeros above, below and after each row."""
    border = "0" * (len(rows[0]) + 1)
    digits = (border + "0".join(rows) + "0" + border).encode()
    values = bytes.maketrans(b"0123456789", bytes(range(10)))
    return list(digits.translate(values))


def spread(rows: list[str]) -> Iterator[list[int]]:
    """Yield the cells whose least total is 0, then 1, and so on, as flat indices."""
    risks, stride = flatten(rows), len(rows[0]) + 1
    buckets: deque[list[int]] = deque([[stride]] + [[] for _ in DIGITS])
    risks[stride] = 0
    while any(buckets):
        yield buckets[0]
        for cell in buckets[0]:
            for neighbour in cell - stride, cell - 1, cell + 1, cell + stride:
                if risk := risks[neighbour]:
                    risks[neighbour] = 0
                    buckets[risk].append(neighbour)
        buckets.popleft()
        buckets.append([])


def lowest_risk(rows: list[str]) -> int:
    """Return the least total risk from the top left to the bottom right."""
    width, height = len(rows[0]), len(rows)
    goal = height * (width + 1) + width - 1
    return next(total for total, cells in enumerate(spread(rows)) if goal in cells)


def tile(rows: list[str], tiles: int) -> list[str]:
    """Return a square of copies of the map, each 1 riskier than the one before it."""
    raised = [str.maketrans(DIGITS, DIGITS[n:] + DIGITS[:n]) for n in range(9)]
    return [
        "".join(row.translate(raised[(down + across) % 9]) for across in range(tiles))
        for down in range(tiles)
        for row in rows
    ]


def part1(rows: list[str]) -> int:
    """Return the least total risk across the map."""
    return lowest_risk(rows)


def part2(rows: list[str], *, tiles: int = 5) -> int:
    """Return the least total risk across the tiled map."""
    return lowest_risk(tile(rows, tiles))
