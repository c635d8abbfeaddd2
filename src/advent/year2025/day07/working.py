"""The beams and the timelines after each row of splitters. The source is in row 0."""

from collections.abc import Iterator
from itertools import islice

from advent.toolkit.steps import Step
from advent.year2025.day07 import Manifold, branch, descend


def show_part1(manifold: Manifold) -> Iterator[Step]:
    """Yield each row's splits, with a picture of the splitters reached so far."""
    source, rows = manifold
    width = 2 + max(set.union({source}, *rows))
    grid = ["." * width] * (1 + len(rows))
    beams = {source}
    reached: list[tuple[int, int]] = []
    for y, splitters in enumerate(rows, 1):
        hits, beams = beams & splitters, descend(beams, splitters)
        if splitters:
            grid[y] = "".join("^" if x in splitters else "." for x in range(width))
            reached += [(x, y) for x in sorted(hits)]
            values = {"splits": len(hits), "splits so far": len(reached)}
            now = [(x, y) for x in sorted(beams) if x >= 0]
            split = islice(reached, len(reached))
            yield Step(
                f"Row {y}", values, grid=grid, points={"split": split, "beam": now}
            )


def show_part2(manifold: Manifold) -> Iterator[Step]:
    """Yield the timelines in each column, after each row of splitters."""
    timelines = {manifold.source: 1}
    for y, splitters in enumerate(manifold.rows, 1):
        timelines = branch(timelines, splitters)
        if splitters:
            counts = ", ".join(f"{x}: {n}" for x, n in sorted(timelines.items()))
            yield Step(f"Row {y}", {"timelines": sum(timelines.values())}, text=counts)
