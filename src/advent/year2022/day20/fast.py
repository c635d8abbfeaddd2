r"""Keep the circle as blocks of sorted labels, and find each item by bisection.

Every item has a floating-point label, and the labels increase round the circle. An item
that moves gets the midpoint of its new neighbours' labels, so no other label changes.
The labels are stored in blocks, each with the position at which it starts, so a move
edits two short arrays. If no float lies between two neighbours, the blocks are cut
afresh with whole labels, so rounding never affects the order.

**Cost.** A move takes $O(\log n)$ comparisons and, while the blocks stay about even,
$O(\sqrt n)$ for a copy of memory and the blocks that it passes. Cutting afresh takes
$O(n)$, at least 35 moves apart. It gives up after 8,000,000 such labels.
"""

from array import array
from bisect import bisect_left
from collections.abc import MutableSequence
from math import isqrt
from typing import NamedTuple

from advent.toolkit.limits import limited
from advent.year2022.day20 import coordinates, move


class Blocks(NamedTuple):
    """A circle, cut into runs of increasing labels."""

    labels: list[float]  # by item
    homes: list[int]  # by item: the block that it is in
    blocks: list[MutableSequence[float]]  # labels, and a spare one at each end
    starts: list[int]  # by block: the position of its first item


def cut(circle: list[int]) -> Blocks:
    """Return a circle in equal blocks, with each item's position as its label."""
    size = 8 * isqrt(len(circle))
    positions = sorted(range(len(circle)), key=circle.__getitem__)
    starts = list(range(0, len(circle), size))
    blocks: list[MutableSequence[float]] = []
    for start in starts:
        end = min(start + size, len(circle))
        blocks.append(array("d", [start - 0.5, *range(start, end), end - 0.5]))
    homes = [position // size for position in positions]
    return Blocks(list(map(float, positions)), homes, blocks, [*starts, len(circle)])


def mix_in_blocks(numbers: list[int], rounds: int) -> list[int]:
    """Return the circle of items after some rounds."""
    items, gaps = range(len(numbers)), len(numbers) - 1
    labels, homes, blocks, starts = cut(list(items))
    recuts = limited(8_000_000 // len(items), "too many moves land in the same gap")
    for item, steps in [(item, numbers[item] % gaps) for item in items] * rounds:
        home = homes[item]
        index = bisect_left(blocks[home], labels[item])
        del blocks[home][index]
        new = (starts[home] + index - 1 + steps) % gaps
        while new < starts[home]:
            starts[home] += 1
            home -= 1
        while new >= starts[home + 1]:
            home += 1
            starts[home] -= 1
        block, index = blocks[home], new - starts[home]
        before, after = block[index], block[index + 1]
        if before < (label := (before + after) / 2) < after:
            block.insert(index + 1, label)
            labels[item], homes[item] = label, home
        else:  # The gap is too narrow to halve.
            next(recuts)
            circle = sorted(items, key=labels.__getitem__)
            move(circle, item, steps)
            labels, homes, blocks, starts = cut(circle)
    return sorted(items, key=labels.__getitem__)


def part1(numbers: list[int]) -> int:
    """Return the sum of the grove coordinates after mixing."""
    return sum(coordinates(mix_in_blocks(numbers, 1), numbers))


def part2(numbers: list[int], *, key: int = 811_589_153, rounds: int = 10) -> int:
    """Return the sum of the grove coordinates, with the key and many rounds."""
    numbers = [number * key for number in numbers]
    return sum(coordinates(mix_in_blocks(numbers, rounds), numbers))
