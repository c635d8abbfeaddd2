"""Build a bitmap from 128 knot hashes, and count its regions by flood fill.

Row $y$ is the [knot hash][advent.year2017.knot_hash] of the key, a hyphen and $y$,
written as 128 bits with the highest first. Part one counts the ones. Part two removes
one connected region after another from the set of ones, by breadth-first search.

**Input.** A key of up to 100 letters and digits. It must start with a letter, so that
another day's number isn't taken for a key.

**Cost.** The hashes, which both parts share, take time linear in the key's length:
about 132,000 twists for eight letters. Part two adds four look-ups a used square.
"""

from collections.abc import Iterator

from advent.toolkit.grid import Point, find_points, neighbours
from advent.toolkit.parsing import read_line
from advent.toolkit.search import breadth_first
from advent.year2017.knot_hash import knot_hash


def to_row(digest: bytes) -> str:
    """Return the bits of some bytes, highest first and with every leading zero."""
    return "".join(f"{byte:08b}" for byte in digest)


def parse(text: str) -> set[Point]:
    """Return the used squares of the disk that a key describes."""
    expected = "a key of up to 100 letters and digits, starting with a letter"
    [key] = read_line(text).match(r"([A-Za-z][A-Za-z0-9]{0,99})", expected)
    return find_points((to_row(knot_hash(f"{key}-{y}")) for y in range(128)), "1")


def part1(used: set[Point]) -> int:
    """Return the number of used squares."""
    return len(used)


def regions(used: set[Point]) -> Iterator[set[Point]]:
    """Yield each group of used squares that are joined by their sides."""
    unclaimed = set(used)

    def touching(square: Point) -> set[Point]:
        return unclaimed.intersection(neighbours(square))

    while unclaimed:
        region = {square for square, _ in breadth_first(unclaimed.pop(), touching)}
        unclaimed -= region
        yield region


def part2(used: set[Point]) -> int:
    """Return the number of regions."""
    return sum(1 for _ in regions(used))
