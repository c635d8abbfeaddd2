"""The energized tiles, and how many of them each entry gives."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2023.day16 import Beam, edge_beams, energized

NAMES = {(1, 0): "right", (-1, 0): "left", (0, 1): "down", (0, -1): "up"}


def describe_beam(beam: Beam) -> str:
    """Return where a beam enters, in words."""
    return f"{beam[:2]}, heading {NAMES[beam[2:]]}"


def show_light(rows: list[str], start: Beam, title: str) -> Step:
    """Return a picture of the tiles that one beam energizes."""
    tiles = energized(rows, start)
    points = {"energized": sorted(tiles)}
    return Step(title, {"energized": len(tiles)}, grid=rows, points=points)


def show_part1(rows: list[str]) -> Iterator[Step]:
    """Yield the count in each row, and then the picture."""
    whole = show_light(rows, (0, 0, 1, 0), "The whole contraption")
    ys = [y for _, y in whole.points["energized"]]
    for y in range(len(rows)):
        yield Step(f"Row y = {y}", {"energized": ys.count(y)})
    yield whole


def show_part2(rows: list[str]) -> Iterator[Step]:
    """Yield each entry's count, and then a picture of the best."""
    counts: dict[Beam, int] = {}
    for start in edge_beams(rows):
        counts[start] = len(energized(rows, start))
        yield Step(f"From {describe_beam(start)}", {"energized": counts[start]})
    best = max(counts, key=counts.__getitem__)
    yield show_light(rows, best, f"The best is from {describe_beam(best)}")
