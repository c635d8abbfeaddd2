r"""Find the path of lowest total risk with Dijkstra's algorithm.

A heap hands out cells in order of total risk, so the first total with which a cell
comes out is its lowest. Paths may go in all four directions. Part two builds the full
map, and searches it in the same way.

**Cost.** $O(n \log n)$ time and $O(n)$ memory for $n$ cells.
"""

from heapq import heappop, heappush
from itertools import product

Cave = dict[tuple[int, int], int]  # (x, y) -> risk, with y growing downwards


def parse(text: str) -> Cave:
    """Return the risk level of each cell."""
    rows = text.splitlines()
    return {(x, y): int(c) for y, row in enumerate(rows) for x, c in enumerate(row)}


def lowest_totals(cave: Cave) -> Cave:
    """Return the lowest total risk of a path from the top left to each cell."""
    totals = {}
    heap = [(0, 0, 0)]  # total, x, y
    while heap:
        total, x, y = heappop(heap)
        if (x, y) in totals:
            continue
        totals[x, y] = total
        for cell in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if cell in cave and cell not in totals:
                heappush(heap, (total + cave[cell], *cell))
    return totals


def part1(cave: Cave) -> int:
    """Return the lowest total risk of a path to the bottom right."""
    return lowest_totals(cave)[max(cave)]


def full_map(cave: Cave, tiles: int) -> Cave:
    """Return a square of copies of the cave, each 1 riskier than the one before."""
    right, bottom = max(cave)
    width, height = right + 1, bottom + 1
    full = {}
    for across, down in product(range(tiles), repeat=2):
        for (x, y), risk in cave.items():
            wrapped = (risk + across + down - 1) % 9 + 1
            full[across * width + x, down * height + y] = wrapped
    return full


def part2(cave: Cave, *, tiles: int = 5) -> int:
    """Return the lowest total risk of a path across the full map."""
    return part1(full_map(cave, tiles))
