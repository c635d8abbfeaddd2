"""Map a maze depth first with an Intcode droid, then measure it breadth first.

The droid tries each unknown neighbour of its square, and retreats along its trail when
none is left. Every square is thus asked about once, and every open one is backed out
of once. A single breadth-first search from the oxygen system then serves both parts:
they are the distance to the start, and the greatest distance.

**Input.** The maze may have loops and rooms. It must be enclosed, hold exactly one
oxygen system, and have at most 100,000 squares, walls included. Walls mustn't move.

**Cost.** $O(n)$ time and memory, and fewer than $2n$ commands, for $n$ squares.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, neighbours
from advent.toolkit.search import breadth_first
from advent.year2019.intcode import Machine, Program, parse_program

COMMANDS = {(0, -1): 1, (0, 1): 2, (-1, 0): 3, (1, 0): 4}
START = (0, 0)
MAX_SQUARES = 100_000


class Status(IntEnum):
    """What the droid reports of a square."""

    WALL = 0
    OPEN = 1
    OXYGEN = 2


def move(droid: Machine, here: Point, there: Point) -> int:
    """Order the droid to a neighbouring square, and return what it finds there."""
    reply = droid.run(COMMANDS[there[0] - here[0], there[1] - here[1]])
    if reply not in ([Status.WALL], [Status.OPEN], [Status.OXYGEN]):
        raise InputError(f"expected a status of 0, 1 or 2, found {reply[:6]}")
    return reply[0]


def explore(droid: Machine) -> dict[Point, int]:
    """Return every square that the droid can reach or bump into, in the order found."""
    squares: dict[Point, int] = {START: Status.OPEN}
    trail = [START]
    while trail:
        here = trail[-1]
        for there in neighbours(here):
            if there not in squares:
                squares[there] = move(droid, here, there)
                if squares[there] != Status.WALL:
                    trail.append(there)
                    break
        else:  # Nothing here is unknown, so go back a step.
            trail.pop()
            if trail:
                squares[trail[-1]] = move(droid, here, trail[-1])
                if squares[trail[-1]] == Status.WALL:
                    raise InputError("the droid can't go back the way it came")
        if len(squares) > MAX_SQUARES:
            raise InputError(f"the maze has over {MAX_SQUARES:,} squares")
    return squares


def measure(squares: dict[Point, int]) -> dict[Point, int]:
    """Return the fewest moves between the oxygen system and each open square."""
    systems = [square for square, kind in squares.items() if kind == Status.OXYGEN]
    if len(systems) != 1:
        raise InputError(f"expected one oxygen system, found {len(systems)}")

    def moves(square: Point) -> list[Point]:
        return [other for other in neighbours(square) if squares[other] != Status.WALL]

    return dict(breadth_first(systems[0], moves))


@dataclass(frozen=True)
class Maze:
    """The droid's program, and what both parts learn from running it."""

    program: Program

    @cached_property
    def distances(self) -> dict[Point, int]:
        """How far each open square is from the oxygen system."""
        return measure(explore(Machine(self.program)))


def parse(text: str) -> Maze:
    """Return the maze, as yet unexplored."""
    return Maze(parse_program(text))


def part1(maze: Maze) -> int:
    """Return the fewest moves from the start to the oxygen system."""
    return maze.distances[START]


def part2(maze: Maze) -> int:
    """Return the minutes that oxygen takes to reach every open square."""
    return max(maze.distances.values())
