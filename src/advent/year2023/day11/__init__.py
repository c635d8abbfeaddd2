r"""Move each galaxy to its place in the expanded image, and measure every pair.

A coordinate grows by $f - 1$ for each empty line before it, where $f$ is the number of
lines that an empty one becomes. Nothing blocks a path, so the distance between two
galaxies is the Manhattan distance, $|x_1 - x_2| + |y_1 - y_2|$.

**Cost.** $O(n^2 + ne)$ for $n$ galaxies and $e$ empty lines, whatever the factor.
"""

from itertools import combinations

Galaxy = tuple[int, int]  # (x, y), with y growing downwards


def parse(text: str) -> list[Galaxy]:
    """Return the galaxies in reading order."""
    rows = enumerate(text.splitlines())
    return [(x, y) for y, row in rows for x, c in enumerate(row) if c == "#"]


def stretch(positions: list[int], factor: int) -> list[int]:
    """Return positions on one axis, after each empty line becomes `factor` lines."""
    empty = set(range(max(positions, default=0))) - set(positions)
    return [at + (factor - 1) * sum(line < at for line in empty) for at in positions]


def expand(galaxies: list[Galaxy], factor: int) -> list[Galaxy]:
    """Return where the galaxies are after the expansion."""
    xs = stretch([x for x, _ in galaxies], factor)
    ys = stretch([y for _, y in galaxies], factor)
    return list(zip(xs, ys, strict=True))


def distance(one: Galaxy, other: Galaxy) -> int:
    """Return the number of steps between two galaxies."""
    (x1, y1), (x2, y2) = one, other
    return abs(x1 - x2) + abs(y1 - y2)


def total_distance(galaxies: list[Galaxy]) -> int:
    """Return the sum of the distances between all pairs."""
    return sum(distance(one, other) for one, other in combinations(galaxies, 2))


def part1(galaxies: list[Galaxy]) -> int:
    """Return the sum of the distances when empty lines double."""
    return total_distance(expand(galaxies, 2))


def part2(galaxies: list[Galaxy], *, factor: int = 1_000_000) -> int:
    """Return the sum of the distances when empty lines grow by a large factor."""
    return total_distance(expand(galaxies, factor))
