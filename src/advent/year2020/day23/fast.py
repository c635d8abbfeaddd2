"""Compile the loop of moves, and give it a table of 32-bit labels.

Each move reads what earlier ones wrote, so they have to be played in turn.

**Cost.** $O(n + m)$ time and $4n$ bytes of table, for $n$ cups and $m$ moves.
"""

from collections.abc import Callable, Iterator

import numpy as np

from advent.toolkit.compiling import compiled
from advent.year2020.day23 import following, make_moves

compiled_moves: Callable[..., int] = compiled(make_moves)


def compact_table(labels: list[int], cups: int) -> memoryview:
    """Return the cup that comes after each cup, in four bytes apiece."""
    order = np.arange(1, cups + 1, dtype=np.uint32)
    order[: len(labels)] = labels
    after = np.zeros(cups + 1, dtype=np.uint32)
    after[order] = np.roll(order, -1)
    return after.data


def play(labels: list[int], cups: int, moves: int) -> Iterator[int]:
    """Return the cups that follow cup 1 at the end of a game."""
    after = compact_table(labels, cups)
    compiled_moves(after, labels[0], moves)
    return following(after, 1)


def part1(labels: list[int], *, moves: int = 100) -> str:
    """Return the labels that follow cup 1, as one string."""
    return "".join(map(str, play(labels, len(labels), moves)))


def part2(labels: list[int], *, cups: int = 1_000_000, moves: int = 10_000_000) -> int:
    """Return the product of the two labels that follow cup 1 in a larger game."""
    ring = play(labels, cups, moves)
    return next(ring) * next(ring)
