"""Each instruction that is found, with the running total."""

import re
from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2024.day03 import MUL, part1, run


def show_part1(memory: str) -> Iterator[Step]:
    """Yield each multiplication."""
    total = 0
    for match in re.finditer(MUL, memory):
        total += (product := part1(match[0]))
        yield Step(match[0], {"product": product, "total": total})


def show_part2(memory: str) -> Iterator[Step]:
    """Yield each multiplication and each switch."""
    total = 0
    for instruction, added in run(memory):
        total += added
        yield Step(instruction, {"adds": added, "total": total})
