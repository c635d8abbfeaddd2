"""Move the cups in a list, and then in a linked list that is indexed by label.

Part one keeps the current cup at the front of a list, and rebuilds it from slices. In
part two, `after[c]` is the label of the cup clockwise from cup `c`. A label is its own
index, so the destination needs no search, and a move rewrites three entries.

**Cost.** For $n$ cups and $m$ moves, $O(nm)$ time with the list and $O(n + m)$ with the
links. Both take $O(n)$ memory.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise


def parse(text: str) -> list[int]:
    """Return the labels clockwise, starting with the current cup."""
    return [int(digit) for digit in text.strip()]


def move(cups: list[int]) -> list[int]:
    """Return the circle one move later, with the new current cup first."""
    current, picked, rest = cups[0], cups[1:4], cups[4:]
    lower = [cup for cup in rest if cup < current]
    destination = max(lower or rest)
    place = rest.index(destination) + 1
    return rest[:place] + picked + rest[place:] + [current]


def part1(labels: list[int], *, moves: int = 100) -> str:
    """Return the labels that follow cup 1, as one string."""
    for _ in range(moves):
        labels = move(labels)
    place = labels.index(1)
    return "".join(map(str, labels[place + 1 :] + labels[:place]))


def link(order: list[int]) -> list[int]:
    """Return a table of the cup that comes after each cup."""
    after = [0] * (len(order) + 1)  # No cup is labelled 0.
    for cup, next_cup in pairwise([*order, order[0]]):
        after[cup] = next_cup
    return after


def following(after: Sequence[int], start: int) -> Iterator[int]:
    """Yield the other cups, clockwise from `start`."""
    cup = after[start]
    while cup != start:
        yield cup
        cup = after[cup]


def make_moves(after: list[int], current: int, moves: int) -> int:
    """Change the table by some moves, and return the new current cup."""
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
    return current


def part2(labels: list[int], *, cups: int = 1_000_000, moves: int = 10_000_000) -> int:
    """Return the product of the two labels that follow cup 1 in a larger game."""
    after = link([*labels, *range(len(labels) + 1, cups + 1)])
    make_moves(after, labels[0], moves)
    ring = following(after, 1)
    return next(ring) * next(ring)
