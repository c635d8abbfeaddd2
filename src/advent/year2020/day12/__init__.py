"""Keep a position and one vector, and turn the vector by swapping its coordinates.

With x to the east and y to the north, a quarter turn to the left sends $(x, y)$ to
$(-y, x)$, and a quarter turn to the right is three of those. `F` adds a multiple
of the vector to the position. In part one the vector is a heading, and compass moves
shift the ship. In part two it is the waypoint's offset, and they shift that instead.

**Input.** Every turn must be a multiple of 90 degrees, of any size.

**Cost.** $O(n)$ time and memory for $n$ instructions, all in exact integers.
"""

from collections.abc import Iterator

from advent.toolkit.parsing import Line, read_lines

Vector = tuple[int, int]  # (east, north)
Instruction = tuple[str, int]

COMPASS = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "W": (-1, 0)}


def parse_instruction(line: Line) -> Instruction:
    """Return an action and its amount, with any turn as quarter turns to the left."""
    action, digits = line.match(r"([NSEWLRF])(\d+)", "an instruction like F25 or L90")
    amount = int(digits)
    if action not in "LR":
        return action, amount
    if amount % 90:
        raise line.error("a turn by a multiple of 90 degrees")
    return "L", (amount if action == "L" else -amount) // 90 % 4


def parse(text: str) -> list[Instruction]:
    """Return the instructions in order."""
    return [parse_instruction(line) for line in read_lines(text)]


def move(start: Vector, step: Vector, times: int) -> Vector:
    """Return where some equal steps lead."""
    return start[0] + times * step[0], start[1] + times * step[1]


def turn_left(vector: Vector, quarters: int) -> Vector:
    """Return a vector after some quarter turns anticlockwise."""
    x, y = vector
    for _ in range(quarters):
        x, y = -y, x
    return x, y


def sail_by_heading(instructions: list[Instruction]) -> Iterator[Vector]:
    """Yield the ship's position after each instruction."""
    ship, heading = (0, 0), COMPASS["E"]
    for action, amount in instructions:
        if action == "L":
            heading = turn_left(heading, amount)
        elif action == "F":
            ship = move(ship, heading, amount)
        else:
            ship = move(ship, COMPASS[action], amount)
        yield ship


def part1(instructions: list[Instruction]) -> int:
    """Return the Manhattan distance from the start to the end of the voyage."""
    *_, (x, y) = sail_by_heading(instructions)
    return abs(x) + abs(y)


def sail_by_waypoint(instructions: list[Instruction]) -> Iterator[Vector]:
    """Yield the ship's position after each instruction, when it follows a waypoint."""
    ship, waypoint = (0, 0), (10, 1)
    for action, amount in instructions:
        if action == "L":
            waypoint = turn_left(waypoint, amount)
        elif action == "F":
            ship = move(ship, waypoint, amount)
        else:
            waypoint = move(waypoint, COMPASS[action], amount)
        yield ship


def part2(instructions: list[Instruction]) -> int:
    """Return the Manhattan distance from the start, after following the waypoint."""
    *_, (x, y) = sail_by_waypoint(instructions)
    return abs(x) + abs(y)
