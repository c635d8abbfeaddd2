"""The floor after each second, and the frames in which the most robots touch."""

from collections.abc import Iterator
from math import prod

from advent.toolkit.steps import Place, Step
from advent.year2024.day14 import Robot, frame, is_picture, quadrants, touching

CORNERS = "top left", "top right", "bottom left", "bottom right"


def show_part1(
    robots: list[Robot], *, width: int, height: int, seconds: int
) -> Iterator[Step]:
    """Yield the first few frames and the last, with the count in each quadrant."""
    x, y = (width - 1) / 2, (height - 1) / 2
    cross: list[list[Place]] = [[(x, 0), (x, height - 1)], [(0, y), (width - 1, y)]]
    middle = {"middle": cross}
    for second in [*range(min(seconds, 6)), seconds]:
        tiles = frame(robots, second, width, height)
        counts = quadrants(tiles, width, height)
        values = dict(zip(CORNERS, counts, strict=True)) | {"product": prod(counts)}
        yield Step(f"Second {second}", values, points={"robot": tiles}, lines=middle)


def show_part2(robots: list[Robot], *, width: int, height: int) -> Iterator[Step]:
    """Yield each frame that has more robots touching than any before it."""
    most = -1
    for second in range(width * height):
        tiles = frame(robots, second, width, height)
        if (count := touching(tiles)) > most:
            most = count
            values = {"touching": count, "robots": len(robots)}
            yield Step(f"Second {second}", values, points={"robot": tiles})
            if is_picture(tiles):
                return
