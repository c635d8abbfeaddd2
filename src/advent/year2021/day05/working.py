"""Each line's points and the overlaps up to there, and then a map of the floor."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day05 import Vent, points, straight_only


def show_part2(vents: list[Vent]) -> Iterator[Step]:
    """Yield a row for each line, and a picture of them all."""
    covered: set[tuple[int, int]] = set()
    overlaps: set[tuple[int, int]] = set()
    for vent in vents:
        line = points(vent)
        overlaps.update(covered.intersection(line))
        covered.update(line)
        values = {"points": len(line), "overlaps so far": len(overlaps)}
        yield Step("{},{} -> {},{}".format(*vent), values)
    yield Step(
        "The ocean floor",
        {"points covered": len(covered), "overlaps": len(overlaps)},
        lines={"vents": [[(x1, y1), (x2, y2)] for x1, y1, x2, y2 in vents]},
        points={"overlaps": sorted(overlaps)},
    )


def show_part1(vents: list[Vent]) -> Iterator[Step]:
    """Yield the same for the horizontal and vertical lines."""
    return show_part2(straight_only(vents))
