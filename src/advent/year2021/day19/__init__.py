"""Place one scanner after another, by letting pairs of beacons vote for its position.

For each of a scanner's 24 orientations, every pair of a known beacon $a$ and a reported
beacon $b$ votes for the position $a - b$. Twelve equal votes are twelve beacons that
coincide. A breadth-first search carries scanner 0's coordinates to all the others. Each
overlap is taken to fit in only one way.

**Cost.** $O(s^2 b^2)$ time, for $s$ scanners of $b$ beacons.
"""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from advent.toolkit.errors import InputError

OVERLAP = 12

Vector = tuple[int, int, int]
Report = list[Vector]


class Scanner(NamedTuple):
    """A scanner's position and its beacons, both in scanner 0's coordinates."""

    position: Vector
    beacons: list[Vector]


def read_report(block: str) -> Report:
    """Return the beacons that are listed under one scanner's heading."""
    rows = [line.split(",") for line in block.splitlines()[1:]]
    return [(int(x), int(y), int(z)) for x, y, z in rows]


def parse(text: str) -> list[Report]:
    """Return what each scanner sees, in its own coordinates."""
    return [read_report(block) for block in text.split("\n\n")]


def rotations(point: Vector) -> list[Vector]:
    """Return where each of the 24 rotations takes a point, always in the same order."""
    x, y, z = point
    facings = [(x, y, z), (y, z, x), (z, x, y), (y, x, -z), (z, y, -x), (x, z, -y)]
    turned = []
    for a, b, c in facings:
        turned += [(a, b, c), (-b, a, c), (-a, -b, c), (b, -a, c)]
    return turned


def orientations(report: Report) -> list[Report]:
    """Return a whole report under each of the 24 rotations."""
    return [list(turned) for turned in zip(*map(rotations, report), strict=True)]


def place(report: Report, position: Vector) -> Scanner:
    """Return the scanner at a position, given its report turned the right way."""
    x, y, z = position
    return Scanner(position, [(x + u, y + v, z + w) for u, v, w in report])


def align(known: list[Vector], report: Report) -> Scanner | None:
    """Return a report's scanner, if twelve of its beacons fit onto known ones."""
    for turned in orientations(report):
        votes = Counter(
            [(x - u, y - v, z - w) for x, y, z in known for u, v, w in turned]
        )
        [(position, count)] = votes.most_common(1)
        if count >= OVERLAP:
            return place(turned, position)
    return None


def assemble(reports: list[Report]) -> dict[int, Scanner]:
    """Return every scanner by its number, in the order in which they were placed."""
    placed = {0: Scanner((0, 0, 0), reports[0])}
    queue = [placed[0]]
    for known in queue:
        for number, report in enumerate(reports):
            if number not in placed and (scanner := align(known.beacons, report)):
                placed[number] = scanner
                queue.append(scanner)
    if len(placed) < len(reports):
        raise InputError("some scanners are not linked to scanner 0")
    return placed


def count_beacons(placed: dict[int, Scanner]) -> int:
    """Return the number of different beacons that some scanners see."""
    return len({beacon for scanner in placed.values() for beacon in scanner.beacons})


def part1(reports: list[Report]) -> int:
    """Return the number of beacons on the whole map."""
    return count_beacons(assemble(reports))


def largest_distance(placed: dict[int, Scanner]) -> int:
    """Return the largest Manhattan distance between two scanners."""
    pairs = combinations([scanner.position for scanner in placed.values()], 2)
    gaps = (abs(x - u) + abs(y - v) + abs(z - w) for (x, y, z), (u, v, w) in pairs)
    return max(gaps, default=0)


def part2(reports: list[Report]) -> int:
    """Return how far apart the scanners get."""
    return largest_distance(assemble(reports))
