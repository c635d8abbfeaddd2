"""Each part's journey, and each box of accepted parts."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2023.day19 import System, accepted_boxes, journey, volume


def show_part1(system: System) -> Iterator[Step]:
    """Yield the workflows that each part goes through."""
    total = 0
    for part in system.parts:
        names = ["in", *journey(system.workflows, part)]
        total += sum(part.values()) if "A" in names else 0
        title = ",".join(f"{key}={rating}" for key, rating in part.items())
        yield Step(title, {"journey": " -> ".join(names), "so far": total})


def show_part2(system: System) -> Iterator[Step]:
    """Yield the lowest and highest ratings of each accepted box, and its volume."""
    total = 0
    for number, box in enumerate(filter(volume, accepted_boxes(system.workflows)), 1):
        total += volume(box)
        ends = {key: f"{ratings[0]} to {ratings[-1]}" for key, ratings in box.items()}
        yield Step(f"Box {number}", {**ends, "parts": volume(box)})
    yield Step("In all", {"parts": total})
