"""How far towels get along each design, and in how many ways."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2024.day19 import Onsen, prefix_ways, reached_cuts


def show_part1(onsen: Onsen) -> Iterator[Step]:
    """Yield each design, with the stripes that lie beyond its last reached cut."""
    possible = 0
    for design in onsen.designs:
        left = design[max(reached_cuts(design, onsen.towels)) :]
        possible += not left
        verdict = f"no, {len(left)} left over" if left else "yes"
        yield Step(design, {"possible": verdict, "so far": possible})


def show_part2(onsen: Onsen) -> Iterator[Step]:
    """Yield each design with its number of arrangements."""
    total = 0
    for design in onsen.designs:
        total += (ways := prefix_ways(design, onsen.towels)[-1])
        yield Step(design, {"arrangements": ways, "so far": total})
