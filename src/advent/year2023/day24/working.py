"""The verdict on each pair of paths, and the equations that aim the rock."""

from collections.abc import Iterator
from itertools import combinations, islice

from advent.toolkit.steps import Step
from advent.year2023.day24 import (
    Stone,
    aim,
    crossing_times,
    equations,
    minus,
    paths_cross,
)


def show_part1(
    stones: list[Stone],
    *,
    low: int = 200_000_000_000_000,
    high: int = 400_000_000_000_000,
) -> Iterator[Step]:
    """Yield each pair, and then the first crossings that count, in the test area."""
    points, side = [], max(1, high - low)
    for (i, a), (j, b) in combinations(enumerate(stones, 1), 2):
        t, s, det = crossing_times(a, b)
        verdict = "parallel" if det == 0 else "past" if min(t, s) < 0 else "outside"
        if paths_cross(a, b, low, high):
            (x, y, _), (ux, uy, _), verdict = *a, "inside"
            across, down = (x - low) * det + ux * t, (high - y) * det - uy * t
            points.append((100 * across / (det * side), 100 * down / (det * side)))
        yield Step(f"Lines {i} and {j}", {"crossing": verdict, "so far": len(points)})
    yield Step(
        "The test area, with up to 2,000 of its crossings",
        {"so far": len(points)},
        points={"crossing": points[:2000]},
        lines={"test area": [[(0, 0), (100, 0), (100, 100), (0, 100), (0, 0)]]},
    )


def show_part2(stones: list[Stone]) -> Iterator[Step]:
    """Yield the first six equations, the time of each hit, and the throw."""
    names = "Px", "Py", "Pz", "Vx", "Vy", "Vz", "equals"
    for number, row in enumerate(islice(equations(stones), 6), 1):
        yield Step(f"Equation {number}", dict(zip(names, row, strict=True)))
    rock = aim(stones)
    for number, stone in enumerate(stones, 1):
        gap = sum(map(abs, minus(stone.position, rock.position)))
        closing = sum(map(abs, minus(rock.velocity, stone.velocity)))
        time = gap and gap / closing
        yield Step(f"The stone on line {number}", {"is hit at time": f"{time:.15g}"})
    yield Step("The throw", {**rock._asdict(), "sum": sum(rock.position)})
