"""Trace the scaffold in one pass, and cut the route into functions by backtracking.

An intersection is a scaffold cell with four scaffold neighbours. The route goes
straight over every intersection and turns only where it must. It is then cut from the
front into at most ten pieces of at most three kinds, each within 20 characters. The
kinds are the movement functions, and their order is the main routine.

**Input.** The program is only run, and the dust is whatever it reports. It must show
its picture before it asks for routines. The puzzle would also allow a route that turns
at an intersection, or a function that ends halfway along a straight run. The real
inputs seen need neither, and a scaffold that does is refused, as is a route of over 100
commands, which no routines could hold. A function may end between a turn and its run.

**Cost.** The machine takes nearly all the time. The search has at most $10^3$ ways to
choose the functions, and three ways to continue at each of ten calls.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import ARROW_STEPS, Point, find_points, neighbours
from advent.year2019.intcode import Machine, Program, parse_program
from advent.year2019.terminal import talk

LINE_LENGTH = 20
MAX_ITEMS = 10  # Any more, with their commas, would overflow a line.

Route = tuple[str, ...]  # commands: "L", "R" or a number of steps
Pieces = tuple[Route, ...]


class View(NamedTuple):
    """What the camera shows."""

    scaffold: set[Point]
    robot: Point
    heading: Point


def parse(text: str) -> Program:
    """Return the robot's program."""
    return parse_program(text)


def read_view(text: str) -> View:
    """Return the scaffold and the robot, from the picture that opens some text."""
    picture, _, _ = text.partition("\n\n")
    found = re.fullmatch(r"[#.\n]*([\^v<>])[#.\n]*", picture)
    if not found:
        raise InputError("the program doesn't show a scaffold with one robot on it")
    rows, arrow = picture.splitlines(), found[1]
    [robot] = find_points(rows, arrow)
    return View(find_points(rows, "#" + arrow), robot, ARROW_STEPS[arrow])


def intersections(scaffold: set[Point]) -> set[Point]:
    """Return the cells where the scaffold crosses itself."""
    return {cell for cell in scaffold if scaffold.issuperset(neighbours(cell))}


def part1(program: Program) -> int:
    """Return the sum of the intersections' alignment parameters."""
    view = read_view(talk(Machine(program)).text)
    return sum(x * y for x, y in intersections(view.scaffold))


def trace(view: View) -> Route:
    """Return the commands that cover the scaffold, turning only where they must."""
    scaffold, (x, y), (dx, dy) = view
    unvisited = scaffold - {(x, y)}
    route: list[str] = []
    while unvisited:
        if len(route) >= MAX_ITEMS**2:
            raise InputError("going straight on doesn't cover the scaffold in time")
        steps = 0
        while (x + dx, y + dy) in scaffold:
            x, y, steps = x + dx, y + dy, steps + 1
            unvisited.discard((x, y))
        if steps:
            route.append(str(steps))
        elif (x + dy, y - dx) in scaffold:
            route.append("L")
            dx, dy = dy, -dx
        else:
            route.append("R")
            dx, dy = -dy, dx
    return tuple(route)


def next_pieces(rest: Route, pieces: Pieces, width: int) -> Iterator[Route]:
    """Yield the beginnings of the rest that could be the next call, longest first."""
    functions = set(pieces)
    for size in range(min(len(rest), MAX_ITEMS), 0, -1):
        piece = rest[:size]
        if len(",".join(piece)) <= width and (piece in functions or len(functions) < 3):
            yield piece


def cut(rest: Route, pieces: Pieces = (), width: int = LINE_LENGTH) -> Iterator[Pieces]:
    """Yield each way to carry on from some pieces until the route is used up."""
    if not rest:
        yield pieces
    elif len(pieces) < MAX_ITEMS:
        for piece in next_pieces(rest, pieces, width):
            yield from cut(rest[len(piece) :], (*pieces, piece), width)


def routines(route: Route) -> list[str]:
    """Return the main routine and the functions A, B and C, as lines to type."""
    pieces = next(cut(route), None)
    if not pieces:
        raise InputError("the straight-on route doesn't split into three functions")
    functions = list(dict.fromkeys(pieces))
    main = ",".join("ABC"[functions.index(piece)] for piece in pieces)
    unused = ["L"] * (3 - len(functions))  # The robot asks for all three.
    return [main, *(",".join(function) for function in functions), *unused]


def part2(program: Program) -> int:
    """Return the dust that the robot collects on a tour of the scaffold."""
    robot = Machine((2, *program[1:]))
    route = trace(read_view(talk(robot).text))
    dust = talk(robot, *routines(route), "n").number
    if dust is None:
        raise InputError("the robot reports no dust after its tour")
    return dust
