"""Each step's hash, and then what is left in each box."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2023.day15 import fill_boxes, focusing_power, hash_of, part2


def show_part1(steps: list[str]) -> Iterator[Step]:
    """Yield each step with its hash."""
    total = 0
    for step in steps:
        total += hash_of(step)
        yield Step(step, {"hash": hash_of(step), "so far": total})


def show_part2(steps: list[str]) -> Iterator[Step]:
    """Yield each box that has lenses at the end, and then the total."""
    for number, box in enumerate(fill_boxes(steps)):
        if box:
            lenses = " ".join(f"[{label} {length}]" for label, length in box.items())
            power = focusing_power(number, box)
            yield Step(f"Box {number}", {"lenses": lenses, "power": power})
    yield Step("In all", {"power": part2(steps)})
