r"""Drop rocks through a set of cells, and skip ahead once the tower's top repeats.

Let $d$ be the furthest that any rock so far has looked below the top of the tower. If
the next shape, the next jet and the top $d$ rows all recur while $d$ stays the same,
the rocks in between will fall in the same way again, and by induction for ever. With a
period of $p$ rocks from rock $s$,

$$
h(s + qp + r) = h(s + r) + q\,\bigl(h(s + p) - h(s)\bigr).
$$

A column may stay open for ever, but part two assumes that no rock sinks more than 1,000
rows. A few jet patterns send rocks ever further down a shaft, and are refused.

**Cost.** $O(d)$ time and memory for each rock up to the first repeat.
"""

from advent.toolkit.errors import InputError

Rock = list[tuple[int, int]]  # cells (x, y), with y growing upwards from row 0

SHAPES = [
    [(0, 0), (1, 0), (2, 0), (3, 0)],  # flat bar
    [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],  # plus
    [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],  # backwards L
    [(0, 0), (0, 1), (0, 2), (0, 3)],  # upright bar
    [(0, 0), (1, 0), (0, 1), (1, 1)],  # square
]


def parse(text: str) -> str:
    """Return the pattern of jets."""
    return text.strip()


def moved(rock: Rock, dx: int, dy: int) -> Rock:
    """Return a copy of a rock in another place."""
    return [(x + dx, y + dy) for x, y in rock]


class Chamber:
    """The tower's cells and height, and the indices of the next shape and jet."""

    def __init__(self, jets: str) -> None:
        self.jets = jets
        self.cells: set[tuple[int, int]] = set()
        self.height = self.shape = self.jet = 0

    def is_free(self, x: int, y: int) -> bool:
        """Return whether a cell is neither wall, floor nor stopped rock."""
        return 0 <= x < 7 and y >= 0 and (x, y) not in self.cells

    def drop(self) -> Rock:
        """Let the next rock fall, and return its cells where it stops."""
        rock = moved(SHAPES[self.shape], 2, self.height + 3)
        self.shape = (self.shape + 1) % len(SHAPES)
        while True:
            pushed = moved(rock, -1 if self.jets[self.jet] == "<" else 1, 0)
            self.jet = (self.jet + 1) % len(self.jets)
            if all(self.is_free(x, y) for x, y in pushed):
                rock = pushed
            fallen = moved(rock, 0, -1)
            if not all(self.is_free(x, y) for x, y in fallen):
                break
            rock = fallen
        self.cells.update(rock)
        self.height = max(self.height, max(y for _, y in rock) + 1)
        return rock

    def top(self, depth: int) -> str:
        """Return a drawing of the tower's top rows."""
        return "\n".join(
            "".join(["." if self.is_free(x, y) else "#" for x in range(7)])
            for y in reversed(range(self.height - depth, self.height))
        )


def part1(jets: str) -> int:
    """Return the height of the tower after 2,022 rocks."""
    chamber = Chamber(jets)
    for _ in range(2022):
        chamber.drop()
    return chamber.height


def find_lap(jets: str) -> tuple[list[int], int]:
    """Return the heights up to the end of a lap that repeats, and where it starts."""
    chamber, heights, depth = Chamber(jets), [0], 0
    seen: dict[tuple[int, int, str], int] = {}
    while depth <= 1000:
        stopped_by = min(y for _, y in chamber.drop()) - 1
        depth = max(depth, heights[-1] - stopped_by)
        heights.append(chamber.height)
        state = chamber.shape, chamber.jet, chamber.top(depth)
        if state in seen:
            return heights, seen[state]
        seen[state] = len(heights) - 1
    raise InputError("no cycle was proved: the rocks keep falling further")


def height_after(rocks: int, heights: list[int], start: int) -> int:
    """Return the height after some rocks, if the heights from `start` are one lap."""
    if rocks < start:
        return heights[rocks]
    period, growth = len(heights) - 1 - start, heights[-1] - heights[start]
    laps, extra = divmod(rocks - start, period)
    return heights[start + extra] + laps * growth


def part2(jets: str, *, rocks: int = 1_000_000_000_000) -> int:
    """Return the height of the tower after any number of rocks."""
    heights, start = find_lap(jets)
    return height_after(rocks, heights, start)
