"""Each running sum, the first few action by action, and each line's best partner."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day18 import Number, add, explode, magnitude, pair_up, split


def written(number: Number) -> str:
    """Return a number with its brackets."""
    waiting: dict[int, str] = {}
    for text, depth in zip(map(str, number.values), number.depths, strict=True):
        while depth in waiting:
            text, depth = f"[{waiting.pop(depth)},{text}]", depth - 1
        waiting[depth] = text
    return waiting[0]


def actions(left: Number, right: Number) -> Iterator[str]:
    """Yield a line for each stage of an addition."""
    number = pair_up(left, right)
    yield f"add      {written(number)}"
    while (exploded := explode(number)) or split(number):
        yield f"{'explode' if exploded else 'split':9}{written(number)}"


def show_part1(numbers: list[Number]) -> Iterator[Step]:
    """Yield the sum after each line, with the actions of the first three additions."""
    total = numbers[0]
    yield Step("Line 1", {"magnitude": magnitude(total)}, text=written(total))
    for line, number in enumerate(numbers[1:], 2):
        before, total = total, add(total, number)
        text = "\n".join(actions(before, number)) if line <= 4 else written(total)
        yield Step(f"Add line {line}", {"magnitude": magnitude(total)}, text=text)


def show_part2(numbers: list[Number]) -> Iterator[Step]:
    """Yield the largest sum that has each line on its left."""
    lines, best = list(enumerate(numbers, 1)), 0
    for line, left in lines:
        size, partner = max((magnitude(add(left, b)), n) for n, b in lines if n != line)
        best = max(best, size)
        yield Step(f"Line {line} + line {partner}", {"magnitude": size, "best": best})
