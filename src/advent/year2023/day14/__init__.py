"""Tilt by sorting the cells between cubes, and skip ahead once a layout repeats.

No rock can leave its stretch of a column, so a tilt north sorts each stretch with the
rocks first. A spin is four such tilts, each followed by a quarter turn clockwise. Part
two records the layout after each spin until one recurs, and reads the last layout from
that history. Nothing but observation says that the repeat comes soon.

**Cost.** $O(ck)$ time and memory for $c$ cells, apart from the sorting, if the first
repeat comes after $k$ spins.
"""

from collections.abc import Iterable

Platform = tuple[str, ...]


def parse(text: str) -> Platform:
    """Return the rows, from north to south."""
    return tuple(text.splitlines())


def roll(line: str) -> str:
    """Return a line of cells after its round rocks have rolled towards its start."""
    stretches = line.split("#")
    return "#".join("".join(sorted(stretch, reverse=True)) for stretch in stretches)


def transpose(rows: Iterable[str]) -> Platform:
    """Return the columns, from left to right."""
    return tuple("".join(column) for column in zip(*rows, strict=True))


def tilt_north(platform: Platform) -> Platform:
    """Return the platform after the round rocks have rolled north."""
    return transpose(roll(column) for column in transpose(platform))


def load(platform: Platform) -> int:
    """Return the sum of the round rocks' row numbers, counting from the bottom."""
    return sum(n * row.count("O") for n, row in enumerate(reversed(platform), 1))


def part1(platform: Platform) -> int:
    """Return the load after one tilt to the north."""
    return load(tilt_north(platform))


def spin(platform: Platform) -> Platform:
    """Return the platform after tilts to the north, west, south and east."""
    for _ in range(4):
        platform = transpose(reversed(tilt_north(platform)))
    return platform


def part2(platform: Platform, *, spins: int = 1_000_000_000) -> int:
    """Return the load after many spins."""
    seen: dict[Platform, int] = {}
    for done in range(spins):
        if platform in seen:
            start = seen[platform]
            period = done - start
            return load(list(seen)[start + (spins - start) % period])
        seen[platform] = done
        platform = spin(platform)
    return load(platform)
