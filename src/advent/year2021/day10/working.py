"""Each corrupted line's illegal character, and each incomplete line's completion."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day10 import Result, completion_score, part1, part2


def show_part1(results: list[Result]) -> Iterator[Step]:
    """Yield what each corrupted line should have had, and what it has."""
    total = 0
    for number, (illegal, stack) in enumerate(results, 1):
        if illegal:
            total += (points := part1([(illegal, stack)]))
            brackets = {"expected": stack[-1] if stack else "", "found": illegal}
            yield Step(f"Line {number}", {**brackets, "points": points, "total": total})
    yield Step("In all", {"total": total})


def show_part2(results: list[Result]) -> Iterator[Step]:
    """Yield each incomplete line's completion and score, and then the middle score."""
    for number, (illegal, stack) in enumerate(results, 1):
        if stack and not illegal:
            completion, score = "".join(reversed(stack)), completion_score(stack)
            yield Step(f"Line {number}", {"completion": completion, "score": score})
    yield Step("The middle one", {"score": part2(results)})
