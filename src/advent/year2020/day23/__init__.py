"""Play every move on a circular linked list that is indexed by label.

`after[c]` is the label of the cup clockwise from cup `c`. A label is its own index, so
the destination needs no search, and moving a run of three cups rewrites three entries.
Each move reads what earlier ones wrote, so they are played in turn, by a compiled loop
over 32-bit labels.

**Input.** The digits 1 to 9, once each. A game may have from 9 to 10 million cups, and
up to 20 million moves, which already take seconds once a million cups are well mixed.

**Cost.** $O(n + m)$ time and $O(n)$ memory, for $n$ cups and $m$ moves.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.compiling import compiled
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line

Order = list[int] | NDArray[np.uint32]  # the labels 1 to n, clockwise


def parse(text: str) -> list[int]:
    """Return the labels clockwise, starting with the current cup."""
    line = read_line(text)
    if sorted(line.text) != list("123456789"):
        raise line.error("the digits 1 to 9, once each and in any order")
    return [int(digit) for digit in line.text]


def link(order: Order) -> memoryview:
    """Return a table of the cup that comes after each cup."""
    after = np.zeros(len(order) + 1, dtype=np.uint32)  # No cup is labelled 0.
    after[order] = np.roll(order, -1)
    return after.data


def following(after: memoryview, start: int) -> Iterator[int]:
    """Yield the other cups, clockwise from `start`."""
    cup = start
    while (cup := after[cup]) != start:
        yield cup


@compiled
def make_moves(after: memoryview, current: int, moves: int) -> None:
    """Relink a ring of at least five cups in place."""
    highest = len(after) - 1
    for _ in range(moves):
        first = after[current]
        second = after[first]
        third = after[second]

        destination = current - 1 if current > 1 else highest
        while destination in (first, second, third):
            destination = destination - 1 if destination > 1 else highest

        after[current] = after[third]
        after[third] = after[destination]
        after[destination] = first
        current = after[current]


def play(order: Order, moves: int) -> Iterator[int]:
    """Return the cups that follow cup 1 at the end of a game."""
    if moves > 20_000_000:
        raise InputError("a game can have at most 20 million moves")
    after = link(order)
    make_moves(after, int(order[0]), moves)
    return following(after, 1)


def part1(labels: list[int], *, moves: int = 100) -> str:
    """Return the labels that follow cup 1, as one string."""
    return "".join(map(str, play(labels, moves)))


def part2(labels: list[int], *, cups: int = 1_000_000, moves: int = 10_000_000) -> int:
    """Return the product of the two labels that follow cup 1 in a larger game."""
    if not len(labels) <= cups <= 10_000_000:
        raise InputError(f"a game needs from {len(labels)} to 10 million cups")
    order = np.arange(1, cups + 1, dtype=np.uint32)
    order[: len(labels)] = labels
    ring = play(order, moves)
    return next(ring) * next(ring)
