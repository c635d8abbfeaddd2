"""Each window, as far as the first marker."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2022.day06 import marker_end


def windows(stream: str, size: int) -> Iterator[Step]:
    """Yield each window that is tried, with its number of different letters."""
    for end in range(size, marker_end(stream, size) + 1):
        window = stream[end - size : end]
        values = {"window": window, "different letters": len(set(window))}
        yield Step(f"{end} letters read", values)


def show_part1(stream: str) -> Iterator[Step]:
    """Yield the windows of 4 letters."""
    yield from windows(stream, 4)


def show_part2(stream: str) -> Iterator[Step]:
    """Yield the windows of 14 letters."""
    yield from windows(stream, 14)
