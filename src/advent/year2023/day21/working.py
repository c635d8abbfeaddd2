"""Where the elf may be after each step, and the counts that make the quadratic."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2023.day21 import Garden, differences, one_step, part2, settled_counts


def show_part1(garden: Garden, *, steps: int = 64) -> Iterator[Step]:
    """Yield the map after each step, with the plots where the elf may be."""
    xs, ys = range(max(garden.plots)[0] + 1), range(garden.side)
    rows = ["".join("#."[(x, y) in garden.plots] for x in xs) for y in ys]
    places = {garden.start}
    for step in range(1, min(steps, 1000) + 1):
        places = one_step(places) & garden.plots
        marks = {"possible ending": sorted(places)}
        yield Step(f"Step {step}", {"plots": len(places)}, grid=rows, points=marks)


def show_part2(garden: Garden, *, steps: int = 26_501_365) -> Iterator[Step]:
    """Yield the counts a tile apart with their differences, and the extended count."""
    counts = settled_counts(garden, steps)
    rises = ["", *differences(counts)]
    bends = ["", "", *differences(differences(counts))]
    for tiles, count in enumerate(counts):
        values = {"plots": count, "rise": rises[tiles], "bend": bends[tiles]}
        yield Step(f"{steps % garden.side + tiles * garden.side} steps", values)
    yield Step("The whole walk", {"plots": part2(garden, steps=steps)})
