"""Each scanner's position as it is placed, and the scanner that is furthest from it."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day19 import Report, Vector, assemble, largest_distance


def show_part1(reports: list[Report]) -> Iterator[Step]:
    """Yield the map as each scanner joins it, looking down the z axis."""
    known: set[Vector] = set()
    for number, (position, beacons) in assemble(reports).items():
        new = set(beacons) - known
        points = {
            "known": [beacon[:2] for beacon in sorted(known)],
            "new": [beacon[:2] for beacon in sorted(new)],
            "scanner": [position[:2]],
        }
        known |= new
        counts = {"new beacons": len(new), "beacons so far": len(known)}
        yield Step(f"Scanner {number} is at {position}", counts, points=points)


def show_part2(reports: list[Report]) -> Iterator[Step]:
    """Yield each scanner's position and its largest distance to another."""
    placed = assemble(reports)
    for number, scanner in sorted(placed.items()):
        gaps = {n: largest_distance({0: scanner, 1: s}) for n, s in placed.items()}
        furthest = max(gaps, key=gaps.__getitem__)
        values = {"furthest scanner": furthest, "distance": gaps[furthest]}
        yield Step(f"Scanner {number} at {scanner.position}", values)
    yield Step("The largest", {"distance": largest_distance(placed)})
