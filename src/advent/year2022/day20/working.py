"""The circle after each move or round, read from the 0, and the three coordinates."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2022.day20 import coordinates, mix, move


def around(circle: list[int], numbers: list[int], item: int, offsets: range) -> str:
    """Return the numbers at some offsets from an item."""
    at = circle.index(item)
    return ", ".join(str(numbers[circle[(at + k) % len(circle)]]) for k in offsets)


def grove(circle: list[int], numbers: list[int]) -> Step:
    """Return the three coordinates and their sum."""
    found = coordinates(circle, numbers)
    values = dict(zip(("1000th", "2000th", "3000th"), found, strict=True))
    return Step("The grove coordinates", values | {"sum": sum(found)})


def show_part1(numbers: list[int]) -> Iterator[Step]:
    """Yield each number's new neighbours, which don't depend on where a list starts."""
    circle = list(range(len(numbers)))
    for item, number in enumerate(numbers):
        move(circle, item, number)
        between = around(circle, numbers, item, range(-1, 2, 2))
        yield Step(f"Line {item + 1}", {"number": number, "lands between": between})
    yield grove(circle, numbers)


def show_part2(numbers: list[int], *, key: int, rounds: int) -> Iterator[Step]:
    """Yield the first few numbers from the 0, after each round."""
    circle, zero = list(range(len(numbers))), numbers.index(0)
    numbers = [number * key for number in numbers]
    for done in range(1, rounds + 1):
        mix(circle, numbers)
        first = around(circle, numbers, zero, range(min(7, len(circle))))
        yield Step(f"After round {done}", {"from the 0": first})
    yield grove(circle, numbers)
