"""Where the submarine is after each command."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day02 import Course, aimed_depth, total


def track(course: Course) -> Iterator[tuple[int, int, int]]:
    """Yield the position, aim and aimed depth after each command."""
    position = aim = depth = 0
    for command in course:
        depth += aimed_depth([("down", aim), command])
        position += total([command], "forward")
        aim += total([command], "down") - total([command], "up")
        yield position, aim, depth


def show_part1(course: Course) -> Iterator[Step]:
    """Yield the position and depth after each line, and then the whole course."""
    route = [(0, 0)]
    for line, (position, depth, _) in enumerate(track(course), 1):
        route.append((position, depth))
        yield Step(f"Line {line}", {"position": position, "depth": depth})
    yield Step("The course", {"product": position * depth}, lines={"course": [route]})


def show_part2(course: Course) -> Iterator[Step]:
    """Yield the position, aim and depth after each line."""
    for line, (position, aim, depth) in enumerate(track(course), 1):
        yield Step(f"Line {line}", {"position": position, "aim": aim, "depth": depth})
    yield Step("At the end", {"product": position * depth})
