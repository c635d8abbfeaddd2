"""Row by row, the visible trees and the best scenic score."""

from collections.abc import Iterator
from itertools import islice

from advent.toolkit.steps import Step
from advent.year2022.day08 import (
    Forest,
    is_visible,
    scenic_score,
    trees,
    viewing_distance,
)


def drawn(forest: Forest) -> list[str]:
    """Return the rows as they are in the input."""
    return ["".join(map(str, row)) for row in forest]


def show_part1(forest: Forest) -> Iterator[Step]:
    """Yield the visible trees of each row, and then a map of them all."""
    remaining, seen = trees(forest), []
    for y, row in enumerate(forest):
        xs = [x for x in range(len(row)) if is_visible(*next(remaining))]
        seen += [(x, y) for x in xs]
        yield Step(f"Row {y}", {"visible": len(xs), "so far": len(seen), "columns": xs})
    values = {"visible": len(seen)}
    yield Step("In all", values, grid=drawn(forest), points={"visible": seen})


def show_part2(forest: Forest) -> Iterator[Step]:
    """Yield the best tree of each row, and then the views from the best of all."""
    remaining, leaders = trees(forest), []
    for y, row in enumerate(forest):
        candidates = enumerate(islice(remaining, len(row)))
        x, (height, lines) = max(candidates, key=lambda item: scenic_score(*item[1]))
        views = [viewing_distance(height, line) for line in lines]
        leaders.append((score := scenic_score(height, lines), x, y, views))
        sides = dict(zip(("left", "right", "up", "down"), views, strict=True))
        yield Step(f"Row {y}", {"best column": x, **sides, "score": score})
    score, x, y, (left, right, up, down) = max(leaders)
    yield Step(
        f"The best tree is in row {y}, column {x}",
        {"score": score},
        grid=drawn(forest),
        points={"tree house": [(x, y)]},
        lines={"view": [[(x - left, y), (x + right, y)], [(x, y - up), (x, y + down)]]},
    )
