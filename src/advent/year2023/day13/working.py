"""Each pattern with its line of reflection."""

from collections.abc import Callable, Iterator

from advent.toolkit.steps import Step
from advent.year2023.day13 import (
    Pairs,
    Pattern,
    candidates,
    has_one_smudge,
    is_mirror,
    scores,
)


def show_lines(
    patterns: list[Pattern], fits: Callable[[Pairs], bool]
) -> Iterator[Step]:
    """Yield each pattern, with its score and the line drawn on it."""
    total = 0
    for index, score in enumerate(scores(patterns, fits)):
        rows, total = patterns[index], total + score
        right, bottom = len(rows[0]) - 0.5, len(rows) - 0.5
        if [fits(pairs) for _, pairs in candidates(rows)].index(True) < right - 1:
            where, line = f"column {score}", [(score - 0.5, y) for y in (-0.5, bottom)]
        else:
            above = score // 100
            where, line = f"row {above}", [(x, above - 0.5) for x in (-0.5, right)]
        title = f"Pattern {index + 1}: after {where}"
        values = {"score": score, "so far": total}
        yield Step(title, values, grid=rows, lines={"line of reflection": [line]})


def show_part1(patterns: list[Pattern]) -> Iterator[Step]:
    """Yield the perfect lines."""
    return show_lines(patterns, is_mirror)


def show_part2(patterns: list[Pattern]) -> Iterator[Step]:
    """Yield the lines that one smudge spoils."""
    return show_lines(patterns, has_one_smudge)
