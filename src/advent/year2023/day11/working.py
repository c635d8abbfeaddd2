"""Where each galaxy moves to, and its distances to the galaxies before it."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2023.day11 import Galaxy, distance, expand


def show_galaxies(galaxies: list[Galaxy], factor: int) -> Iterator[Step]:
    """Yield each galaxy's new place and distances, and then the expanded image."""
    moved, total = expand(galaxies, factor), 0
    for index, galaxy in enumerate(moved):
        total += (steps := sum(distance(galaxy, other) for other in moved[:index]))
        values = {"moves to": str(galaxy), "to earlier ones": steps, "so far": total}
        yield Step(f"Galaxy {index + 1} at {galaxies[index]}", values)
    yield Step("The expanded image", {"so far": total}, points={"galaxy": moved})


def show_part1(galaxies: list[Galaxy]) -> Iterator[Step]:
    """Yield the galaxies when empty lines double."""
    return show_galaxies(galaxies, 2)


def show_part2(galaxies: list[Galaxy], *, factor: int) -> Iterator[Step]:
    """Yield the galaxies when empty lines grow by the factor."""
    return show_galaxies(galaxies, factor)
