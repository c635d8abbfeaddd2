"""The memory space with a shortest path, and the bytes that force a new one."""

from collections.abc import Iterator

from advent.toolkit.grid import neighbours
from advent.toolkit.steps import Step
from advent.year2024.day18 import Cell, distances


def shortest_path(falls: list[Cell], size: int) -> list[Cell]:
    """Return the cells of a shortest path from the exit back, if there is one."""
    steps, goal = distances(falls, size), (size - 1, size - 1)
    path = [goal] if goal in steps else []
    for left in reversed(range(steps.get(goal, 0))):
        path.append(next(c for c in neighbours(path[-1]) if steps.get(c) == left))
    return path


def picture(falls: list[Cell], size: int, path: list[Cell]) -> Step:
    """Return the memory space after some bytes, with a path through it."""
    corrupted, side = set(falls), range(size)
    return Step(
        f"After {len(falls)} bytes",
        {"steps to the exit": len(path) - 1 if path else "no way"},
        grid=("".join(".#"[(x, y) in corrupted] for x in side) for y in side),
        points={"last byte": falls[-1:]},
        lines={"path": [path] if len(path) > 1 else []},
    )


def show_part1(falls: list[Cell], *, size: int, fallen: int) -> Iterator[Step]:
    """Yield the maze with a shortest path."""
    yield picture(falls[:fallen], size, shortest_path(falls[:fallen], size))


def show_part2(falls: list[Cell], *, size: int) -> Iterator[Step]:
    """Yield a new path each time that a byte lands on the old one."""
    path = shortest_path([], size)
    yield picture([], size, path)
    for count, cell in enumerate(falls, 1):
        if cell in path:
            path = shortest_path(falls[:count], size)
            yield picture(falls[:count], size, path)
