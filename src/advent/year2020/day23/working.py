"""The circle at each move, and in part two at moves 1 to 10, 100, 1,000 and so on."""

from collections.abc import Iterator
from itertools import islice, pairwise

from advent.toolkit.steps import Step
from advent.year2020.day23 import following, link, make_moves, move, part1


def show_part1(labels: list[int], *, moves: int) -> Iterator[Step]:
    """Yield the circle before each move, from the current cup."""
    for number in range(1, moves + 1):
        moved = move(labels)
        values = {
            "cups": f"({labels[0]}) " + " ".join(map(str, labels[1:])),
            "picked up": " ".join(map(str, labels[1:4])),
            "destination": moved[moved.index(labels[1]) - 1],
        }
        yield Step(f"Move {number}", values)
        labels = moved
    yield Step("At the end", {"after cup 1": part1(labels, moves=0)})


def show_part2(labels: list[int], *, cups: int, moves: int) -> Iterator[Step]:
    """Yield the current cup and those after cup 1, at some checkpoints."""
    after, current = link([*labels, *range(len(labels) + 1, cups + 1)]), labels[0]
    checkpoints = [n for n in (*range(10), *(10**p for p in range(1, 8))) if n < moves]
    for done, stop in pairwise([0, *checkpoints, moves]):
        current = make_moves(after, current, stop - done)
        a, b = islice(following(after, 1), 2)
        values = {"current": current, "after cup 1": f"{a}, {b}", "product": a * b}
        yield Step(f"After move {stop:,}" if stop else "At the start", values)
