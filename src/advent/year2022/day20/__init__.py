r"""Give each number a label that sorts in circle order, and find it by bisection.

The circle is a sorted array of floating-point labels. A number's position is the rank
of its label. To move it, add the number to the position modulo $n - 1$, slide the
labels that it passes along by one, and give it the midpoint of its new neighbours'. No
other label changes. If no float lies between the two, all the labels are replaced by
their ranks first, so rounding never affects the order.

**Input.** There are from 2 to 50,000 numbers, exactly one of which is 0. Others may
repeat. Rounds times numbers may be at most 500,000. Moves that keep landing in one gap
force frequent relabelling, which is refused after 8,000,000 labels.

**Cost.** A move takes $O(\log n)$ comparisons and one block copy of $O(n)$ bytes.
Relabelling takes $O(n)$, and at least 35 moves pass between one and the next.
"""

from array import array
from bisect import bisect_left
from typing import Any

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MAX_NUMBERS = 50_000
MAX_MOVES = 500_000
MAX_RELABELLED = 8_000_000


def parse(text: str) -> list[int]:
    """Return the numbers in their original order."""
    lines = read_lines(text)
    numbers = [int(line.match(r"(-?\d+)", "a whole number")[0]) for line in lines]
    if not 2 <= len(numbers) <= MAX_NUMBERS:
        raise InputError(f"expected from 2 to {MAX_NUMBERS:,} numbers")
    if numbers.count(0) != 1:
        raise InputError(f"expected exactly one 0, found {numbers.count(0)}")
    return numbers


class Circle:
    """The items 0 to `size - 1`, in the order of their labels."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.relabelled = 0
        self.labels = [float(item) for item in range(size)]
        # The extra label at the end gives every gap a right-hand side.
        self.ordered: memoryview[Any] = memoryview(array("d", range(size + 1)))

    def move(self, item: int, steps: int) -> None:
        """Carry an item past some others; backwards, if `steps` is negative."""
        ordered = self.ordered
        old = bisect_left(ordered, self.labels[item])
        new = (old + steps - 1) % (self.size - 1) + 1
        if new == old:
            return
        gap = new + 1 if new > old else new
        before, after = ordered[gap - 1], ordered[gap]
        label = (before + after) / 2
        if not before < label < after:  # The gap is too narrow to halve.
            self.relabel()
            self.move(item, steps)
            return
        if new > old:
            ordered[old:new] = ordered[old + 1 : new + 1]
        else:
            ordered[new + 1 : old + 1] = ordered[new:old]
        ordered[new] = self.labels[item] = label

    def relabel(self) -> None:
        """Replace every label with its rank."""
        self.relabelled += self.size
        if self.relabelled > MAX_RELABELLED:
            raise InputError("too many moves land in the same gap of the circle")
        rank = {label: float(place) for place, label in enumerate(self.ordered)}
        self.labels = [rank[label] for label in self.labels]
        self.ordered = memoryview(array("d", range(self.size + 1)))


def mix(numbers: list[int], rounds: int) -> list[int]:
    """Return the circle of numbers after some rounds, starting from the 0."""
    if rounds * len(numbers) > MAX_MOVES:
        raise InputError(f"the mixing would take over {MAX_MOVES:,} moves")
    circle = Circle(len(numbers))
    for _ in range(rounds):
        for item, number in enumerate(numbers):
            circle.move(item, number)
    mixed = [number for _, number in sorted(zip(circle.labels, numbers, strict=True))]
    zero = mixed.index(0)
    return mixed[zero:] + mixed[:zero]


def coordinates(mixed: list[int]) -> int:
    """Return the sum of the numbers 1,000, 2,000 and 3,000 places after the first."""
    return sum(mixed[offset % len(mixed)] for offset in (1000, 2000, 3000))


def part1(numbers: list[int]) -> int:
    """Return the sum of the coordinates after one round."""
    return coordinates(mix(numbers, 1))


def part2(numbers: list[int], *, key: int = 811_589_153, rounds: int = 10) -> int:
    """Return the sum of the coordinates after scaling, and then many rounds."""
    return coordinates(mix([number * key for number in numbers], rounds))
