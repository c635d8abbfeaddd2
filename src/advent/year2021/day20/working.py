"""The image after each step, with its background and its count of lit pixels."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day20 import Scan, enhance


def show_part1(scan: Scan, *, steps: int) -> Iterator[Step]:
    """Yield the stored rectangle at the start and after each step."""
    algorithm, image = scan
    for step in range(steps + 1):
        if step:
            image = enhance(image, algorithm)
        values = {
            "size": f"{len(image.rows[0])} by {len(image.rows)}",
            "lit inside": "".join(image.rows).count("#"),
            "background": "lit" if image.background == "#" else "dark",
        }
        yield Step(
            f"After step {step}" if step else "The input", values, grid=image.rows
        )


def show_part2(scan: Scan, *, steps: int) -> Iterator[Step]:
    """Yield the same, for more steps."""
    return show_part1(scan, steps=steps)
