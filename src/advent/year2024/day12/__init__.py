"""Flood each region, list its fences, and count the fences that begin a side.

A fence is a plot of the region with a direction in which its neighbour is outside the
region. The perimeter is the number of fences. A side is a straight run of fences that
face one way, so exactly one fence in it has no copy one plot to the left (if it is
horizontal) or one plot up (if it is vertical). Counting those counts the sides, of
holes as well as of the outline.

**Cost.** $O(n)$ time and memory for $n$ plots.
"""

from advent.toolkit.grid import Point, neighbours

Garden = dict[Point, str]  # (x, y) -> plant, with y growing downwards
Fence = tuple[int, int, int, int]  # the plot (x, y), and the step (dx, dy) across it


def parse(text: str) -> Garden:
    """Return the plant in each plot."""
    rows = text.splitlines()
    return {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row)}


def flood(garden: Garden, start: Point) -> set[Point]:
    """Return the plots of the region that holds a plot."""
    region, waiting = {start}, [start]
    while waiting:
        for beside in neighbours(waiting.pop()):
            if garden.get(beside) == garden[start] and beside not in region:
                region.add(beside)
                waiting.append(beside)
    return region


def regions(garden: Garden) -> list[set[Point]]:
    """Return every region, in reading order of its first plot."""
    found = []
    claimed: set[Point] = set()
    for plot in garden:
        if plot not in claimed:
            region = flood(garden, plot)
            found.append(region)
            claimed |= region
    return found


def fences(region: set[Point]) -> set[Fence]:
    """Return each unit of fence around a region."""
    return {
        (x, y, dx, dy)
        for x, y in region
        for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0))
        if (x + dx, y + dy) not in region
    }


def part1(garden: Garden) -> int:
    """Return the sum of area times perimeter over the regions."""
    return sum(len(region) * len(fences(region)) for region in regions(garden))


def first_fences(region: set[Point]) -> list[Fence]:
    """Return the top or leftmost fence of each side."""
    around = fences(region)
    firsts = []
    for x, y, dx, dy in around:
        before = (x - 1, y, dx, dy) if dx == 0 else (x, y - 1, dx, dy)
        if before not in around:
            firsts.append((x, y, dx, dy))
    return firsts


def part2(garden: Garden) -> int:
    """Return the sum of area times number of sides over the regions."""
    return sum(len(region) * len(first_fences(region)) for region in regions(garden))
