"""Keep a position and one vector, and turn the vector by swapping its coordinates.

With x to the east and y to the north, a quarter turn to the left sends $(x, y)$ to
$(-y, x)$, and one to the right sends it to $(y, -x)$. `F` adds a multiple
of the vector to the position. In part one the vector is a heading, and compass moves
shift the ship. In part two it is the waypoint's offset, and they shift that instead.

**Cost.** $O(n)$ time and memory for $n$ instructions, all in exact integers.
"""

from collections.abc import Iterator

Instruction = tuple[str, int]
Vector = tuple[int, int]  # (east, north)

COMPASS = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "W": (-1, 0)}


def parse(text: str) -> list[Instruction]:
    """Return each line's action and value."""
    return [(line[0], int(line[1:])) for line in text.splitlines()]


def move(start: Vector, step: Vector, times: int) -> Vector:
    """Return where some equal steps lead."""
    return start[0] + times * step[0], start[1] + times * step[1]


def turn(vector: Vector, side: str, degrees: int) -> Vector:
    """Return a vector after a turn to the side L or R."""
    x, y = vector
    for _ in range(degrees // 90 % 4):
        x, y = (-y, x) if side == "L" else (y, -x)
    return x, y


def sail_by_heading(instructions: list[Instruction]) -> Iterator[tuple[Vector, Vector]]:
    """Yield the ship's position and heading after each instruction."""
    ship, heading = (0, 0), COMPASS["E"]
    for action, value in instructions:
        if action in "LR":
            heading = turn(heading, action, value)
        elif action == "F":
            ship = move(ship, heading, value)
        else:
            ship = move(ship, COMPASS[action], value)
        yield ship, heading


def part1(instructions: list[Instruction]) -> int:
    """Return the Manhattan distance from the start to the end of the voyage."""
    (x, y), _ = list(sail_by_heading(instructions))[-1]
    return abs(x) + abs(y)


def sail_by_waypoint(
    instructions: list[Instruction],
) -> Iterator[tuple[Vector, Vector]]:
    """Yield the ship's position and the waypoint's offset after each instruction."""
    ship, waypoint = (0, 0), (10, 1)
    for action, value in instructions:
        if action in "LR":
            waypoint = turn(waypoint, action, value)
        elif action == "F":
            ship = move(ship, waypoint, value)
        else:
            waypoint = move(waypoint, COMPASS[action], value)
        yield ship, waypoint


def part2(instructions: list[Instruction]) -> int:
    """Return the Manhattan distance from the start, after following the waypoint."""
    (x, y), _ = list(sail_by_waypoint(instructions))[-1]
    return abs(x) + abs(y)
