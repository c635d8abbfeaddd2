"""Trace the scaffold in one pass, and cut the route into functions by backtracking.

An intersection is a scaffold cell with four scaffold neighbours. The route goes
straight over every intersection and turns only where it must. It is then cut from the
front into at most ten pieces of at most three kinds, each within 20 characters. The
kinds are the movement functions, and their order is the main routine.

The puzzle also allows a function that ends halfway along a straight run, and a route
that turns at an intersection. The real inputs seen need neither. If the first method
fails, a wider search makes the functions up while it drives the robot, and allows both.

**Input.** The program is only run, and the dust is whatever it reports. It must show
its picture before it asks for routines. The wider search enters no cell twice, other
than an intersection, and gives up after two million steps.

**Cost.** The machine takes nearly all the time. The first search has at most $10^3$
ways to choose the functions, and three ways to continue at each of ten calls. The wider
one is exponential in the number of intersections that a function passes.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import ARROW_STEPS, Point, find_points, neighbours
from advent.toolkit.limits import limited
from advent.year2019.intcode import Machine, Program, parse_program
from advent.year2019.terminal import talk

LINE_LENGTH = 20
MAX_ITEMS = 10  # Any more, with their commas, would overflow a line.
MAX_SEARCH_STEPS = 2_000_000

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


def spell(pieces: Pieces) -> list[str]:
    """Return the main routine and the functions A, B and C, as lines to type."""
    functions = list(dict.fromkeys(pieces))
    main = ",".join("ABC"[functions.index(piece)] for piece in pieces)
    unused = ["L"] * (3 - len(functions))  # The robot asks for all three.
    return [main, *(",".join(function) for function in functions), *unused]


def routines(route: Route) -> list[str]:
    """Return the lines that make the robot follow a route."""
    pieces = next(cut(route), None)
    if not pieces:
        raise InputError("the straight-on route doesn't split into three functions")
    return spell(pieces)


class Robot(NamedTuple):
    """The robot, part of the way through a tour."""

    cell: Point
    heading: Point
    unvisited: int  # a bit for each cell


def distance(function: Route) -> int:
    """Return the number of steps that a function takes."""
    return sum(int(command) for command in function if command.isdigit())


class Planner:
    """A search that makes up the functions as it drives the robot."""

    def __init__(self, view: View) -> None:
        self.numbers = {cell: number for number, cell in enumerate(view.scaffold)}
        self.crossings = intersections(view.scaffold)
        others = (1 << len(self.numbers)) - 1 - (1 << self.numbers[view.robot])
        self.start = Robot(view.robot, view.heading, others)
        self.distance = cache(distance)
        problem = f"no routines found in {MAX_SEARCH_STEPS:,} steps"
        self.clock = limited(MAX_SEARCH_STEPS, problem)

    def advance(self, robot: Robot) -> Robot | None:
        """Return the robot a cell further on, if that is new or an intersection."""
        next(self.clock)
        (x, y), (dx, dy), unvisited = robot
        cell = x + dx, y + dy
        if cell not in self.numbers:
            return None
        bit = unvisited & 1 << self.numbers[cell]
        is_open = bit or cell in self.crossings
        return Robot(cell, (dx, dy), unvisited ^ bit) if is_open else None

    def drive(self, robot: Robot, function: Route) -> Robot | None:
        """Return the robot after some commands, or None if it can't obey them."""
        for command in function:
            if command in "LR":
                cell, (dx, dy), unvisited = robot
                robot = Robot(
                    cell, (dy, -dx) if command == "L" else (-dy, dx), unvisited
                )
                continue
            for _ in range(int(command)):
                if not (moved := self.advance(robot)):
                    return None
                robot = moved
        return robot

    def new_functions(
        self, robot: Robot, splits: bool, detours: bool, piece: Route = ()
    ) -> Iterator[tuple[Route, Robot]]:
        """Yield each function that extends a piece, and where it leaves the robot."""
        options: list[tuple[str, Robot]] = []
        if not piece or piece[-1] in "LR":
            steps, ahead = 0, self.advance(robot)
            while ahead:
                steps, here, ahead = steps + 1, ahead, self.advance(ahead)
                if splits or not ahead or (detours and here.cell in self.crossings):
                    options.append((str(steps), here))
        if robot == self.start and not piece:  # It may start out facing any way.
            options += self.turns(robot, ["L", "R", "R,R"])
        elif (not piece or piece[-1].isdigit()) and (
            detours or not self.advance(robot)
        ):
            options += self.turns(robot, ["L", "R"])
        for commands, after in reversed(options):  # the longest run first
            longer = (*piece, *commands.split(","))
            if len(",".join(longer)) <= LINE_LENGTH:
                yield from self.new_functions(after, splits, detours, longer)
                yield longer, after

    def turns(self, robot: Robot, choices: list[str]) -> Iterator[tuple[str, Robot]]:
        """Yield those of some turns that leave the robot with a way forward."""
        for commands in choices:
            turned = self.drive(robot, tuple(commands.split(",")))
            if turned and self.advance(turned):
                yield commands, turned

    def tours(
        self, robot: Robot, splits: bool, detours: bool, pieces: Pieces = ()
    ) -> Iterator[Pieces]:
        """Yield each way to carry on from some pieces until every cell is visited."""
        if not robot.unvisited:
            yield pieces
        elif len(pieces) < MAX_ITEMS:
            next(self.clock)
            functions = dict.fromkeys(pieces)
            longest = max(map(self.distance, functions), default=0)
            within_reach = (MAX_ITEMS - len(pieces)) * longest
            if len(functions) == 3 and robot.unvisited.bit_count() > within_reach:
                return
            for piece in functions:
                if after := self.drive(robot, piece):
                    yield from self.tours(after, splits, detours, (*pieces, piece))
            if len(functions) < 3:
                for piece, after in self.new_functions(robot, splits, detours):
                    if piece not in functions:
                        yield from self.tours(after, splits, detours, (*pieces, piece))


def plan(view: View) -> list[str]:
    """Return the lines for a tour, found by the narrowest search that has one."""
    with suppress(InputError):
        return routines(trace(view))
    planner = Planner(view)
    for splits, detours in (True, False), (False, True), (True, True):
        if pieces := next(planner.tours(planner.start, splits, detours), None):
            return spell(pieces)
    raise InputError("found no routines that cover the scaffold")


def part2(program: Program) -> int:
    """Return the dust that the robot collects on a tour of the scaffold."""
    robot = Machine((2, *program[1:]))
    view = read_view(talk(robot).text)
    dust = talk(robot, *plan(view), "n").number
    if dust is None:
        raise InputError("the robot reports no dust after its tour")
    return dust
