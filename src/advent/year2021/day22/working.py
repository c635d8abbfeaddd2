"""The number of lit cubes after each step, and the lit boxes seen from above."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day22 import REGION, Box, Reboot, intersect, switch, volume


def show_steps(numbered: dict[int, tuple[bool, Box]]) -> Iterator[Step]:
    """Yield the count after each step, and then the outlines of the lit boxes."""
    lit: list[Box] = []
    total = 0
    for number, (on, cuboid) in numbered.items():
        lit = switch(lit, on, cuboid)
        before, total = total, sum(map(volume, lit))
        values = {"cuboid": volume(cuboid), "change": total - before, "lit": total}
        yield Step(f"Step {number}: {'on' if on else 'off'}", values)
    outlines = (
        [(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)]
        for (x0, x1), (y0, y1), _ in lit
    )
    yield Step("Seen along the z axis", {"lit": total}, lines={"lit boxes": outlines})


def show_part1(steps: Reboot) -> Iterator[Step]:
    """Yield the steps that reach the region, trimmed to it."""
    inside: dict[int, tuple[bool, Box]] = {}
    for number, (on, box) in enumerate(steps, 1):
        trimmed = tuple(intersect(span, REGION) for span in box)
        if all(start < stop for start, stop in trimmed):
            inside[number] = on, trimmed
    return show_steps(inside)


def show_part2(steps: Reboot) -> Iterator[Step]:
    """Yield every step."""
    return show_steps(dict(enumerate(steps, 1)))
