"""The room after each round, drawn as the puzzle draws it."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day11 import Neighbours, Plan, Square, adjacent, rounds, visible


def draw(plan: Plan, occupied: set[Square]) -> Iterator[str]:
    """Yield the rows of the plan, with a `#` for each occupied seat."""
    right, bottom = max(plan)
    for y in range(bottom + 1):
        yield "".join(
            "#" if (x, y) in occupied else plan[x, y] for x in range(right + 1)
        )


def show_rounds(plan: Plan, neighbours: Neighbours, tolerance: int) -> Iterator[Step]:
    """Yield the room at the start, and after each round that changes it."""
    for number, occupied in enumerate(rounds(neighbours, tolerance)):
        title = f"After round {number}" if number else "At the start"
        yield Step(title, {"occupied": len(occupied)}, grid=draw(plan, occupied))


def show_part1(plan: Plan) -> Iterator[Step]:
    """Yield the rounds in which people mind the seats next to them."""
    return show_rounds(plan, adjacent(plan), tolerance=4)


def show_part2(plan: Plan) -> Iterator[Step]:
    """Yield the rounds in which people mind the seats that they can see."""
    return show_rounds(plan, visible(plan), tolerance=5)
