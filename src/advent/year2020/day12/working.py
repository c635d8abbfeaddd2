"""The ship after each instruction, as (east, north), and a chart of its voyage."""

from collections.abc import Iterable, Iterator

from advent.toolkit.steps import Step
from advent.year2020.day12 import Instruction, Vector, sail_by_heading, sail_by_waypoint


def show_voyage(
    instructions: list[Instruction], states: Iterable[tuple[Vector, Vector]], name: str
) -> Iterator[Step]:
    """Yield a row for each instruction, and then the route with north at the top."""
    route, x, y = [(0, 0)], 0, 0
    for (action, value), ((x, y), vector) in zip(instructions, states, strict=True):
        yield Step(f"After {action}{value}", {"east": x, "north": y, name: vector})
        route.append((x, -y))
    ends = {"start": route[:1], "end": route[-1:]}
    values = {"distance": abs(x) + abs(y)}
    yield Step("The voyage", values, points=ends, lines={"route": [route]})


def show_part1(instructions: list[Instruction]) -> Iterator[Step]:
    """Yield the ship's position and heading."""
    return show_voyage(instructions, sail_by_heading(instructions), "heading")


def show_part2(instructions: list[Instruction]) -> Iterator[Step]:
    """Yield the ship's position, and the waypoint as seen from the ship."""
    return show_voyage(instructions, sail_by_waypoint(instructions), "waypoint")
