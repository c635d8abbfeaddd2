"""The counts that decide each region."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2025.day12 import Farm, fits, spare_cells, verdict

REASONS = {True: "enough blocks", False: "too few cells", None: "a search"}


def show_part1(farm: Farm) -> Iterator[Step]:
    """Yield each region's verdict, and what decided it."""
    total = 0
    for number, region in enumerate(farm.regions, 1):
        total += (holds := fits(farm.shapes, region))
        values = {
            "presents": sum(region.counts),
            "spare cells": spare_cells(farm.shapes, region),
            "decided by": REASONS[verdict(farm.shapes, region)],
            "fits": "yes" if holds else "no",
            "total so far": total,
        }
        yield Step(f"Region {number}, {region.width} by {region.length}", values)
