"""The rope after each straight run of the head, with the tail's squares so far."""

from collections.abc import Iterator
from itertools import groupby, islice, pairwise

from advent.toolkit.grid import LETTER_STEPS, Point
from advent.toolkit.steps import Step
from advent.year2022.day09 import follow


def runs(head: list[Point]) -> Iterator[tuple[str, list[Point]]]:
    """Yield each direction that the head takes, with the squares that it enters."""
    letters = {step: letter for letter, step in LETTER_STEPS.items()}
    moves = ((letters[b[0] - a[0], b[1] - a[1]], b) for a, b in pairwise(head))
    for letter, run in groupby(moves, key=lambda move: move[0]):
        yield letter, [square for _, square in run]


def show_rope(head: list[Point], knots: int) -> Iterator[Step]:
    """Yield the rope after each run. Motions in a row that go one way are one run."""
    rope, trail, visited, steps = head[:1] * knots, head[:1], {head[0]}, 0
    yield Step("At the start", {"visited": 1}, points={"head": head[:1]})
    for letter, moves in runs(head):
        steps += len(moves)
        title, rope[0] = f"After {letter} {len(moves)}, at step {steps}", moves[-1]
        for knot in range(1, knots):
            path = follow([rope[knot], *moves])
            rope[knot], moves = path[-1], path[1:]
        trail += set(moves) - visited
        visited.update(moves)
        values = {"head": rope[0], "tail": rope[-1], "visited": len(visited)}
        yield Step(
            title,
            values,
            points={"visited": islice(trail, len(trail)), "head": rope[:1]},
            lines={"rope": [rope[:]]},
        )


def show_part1(head: list[Point]) -> Iterator[Step]:
    """Yield the working for a rope of two knots."""
    return show_rope(head, 2)


def show_part2(head: list[Point]) -> Iterator[Step]:
    """Yield the working for a rope of ten knots."""
    return show_rope(head, 10)
