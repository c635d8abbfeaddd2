"""Play the text adventure on copies of the machine, so that any move can be taken back.

A depth-first tour visits every room and picks up each item that passes a trial on a
copy: taking it must finish, and the droid must then be able to move. At the floor that
weighs the droid, a load that is too light rules out its subsets and one that is too
heavy its supersets. The next load tried is the remaining one that is fewest items away.

**Input.** The program is only run, and no item or map is built in. Rooms must have
distinct names and doors that work both ways, and an item must do its harm by the next
move. A harmless `take` must finish in `TAKE_PATIENCE` instructions, seven times the
longest real one seen, and any other command in `PATIENCE`. The other limits are
`MAX_ROOMS` rooms, `MAX_ITEMS` safe items, and `MAX_WORK` instructions for all the
commands together, including those that are taken back.

**Cost.** A few commands for each door and item, and then at most $2^n$ weighings for
$n$ safe items, each followed by a pass over the remaining loads.
"""

import re
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.year2019.intcode import Machine, Program, parse_program
from advent.year2019.terminal import talk

BACK = {"north": "south", "south": "north", "east": "west", "west": "east"}
FLOOR = "== Pressure-Sensitive Floor =="
PATIENCE = 500_000  # instructions, for any one reply
TAKE_PATIENCE = 30_000
MAX_WORK = 10_000_000
MAX_ROOMS = 200
MAX_ITEMS = 12

Load = frozenset[str]
Way = tuple[str, ...]  # the doors to go through, from the first room


@dataclass
class Work:
    """A count of instructions, which all the copies of a game share."""

    done: int = 0

    def check(self) -> None:
        """Refuse to go on, once the count has passed its limit."""
        if self.done > MAX_WORK:
            raise InputError(f"the game takes over {MAX_WORK:,} instructions in all")


class Game(NamedTuple):
    """A moment in the game: the machine, its last words, and what the droid holds."""

    machine: Machine
    text: str
    work: Work
    load: Load = frozenset()

    def after(self, command: str, patience: int = PATIENCE) -> "Game":
        """Return the game one command later, and leave this one as it is."""
        self.work.check()
        machine = self.machine.fork()
        verb, _, item = command.partition(" ")
        load = self.load ^ {item} if verb in ("take", "drop") else self.load
        try:
            text = talk(machine, command, patience=patience).text
        finally:  # A command that fails counts too, and so does copying the memory.
            self.work.done += machine.steps - self.machine.steps
            self.work.done += len(machine.memory) // 20
        return Game(machine, text, self.work, load)


class Room(NamedTuple):
    """What the game says about a room."""

    name: str
    doors: list[str]
    items: list[str]


def parse(text: str) -> Program:
    """Return the game's program."""
    return parse_program(text)


def read_room(text: str) -> Room:
    """Return the last room that some text describes."""
    *earlier, description = re.split(r"^== (.+) ==$", text, flags=re.MULTILINE)
    listed = re.findall(r"^- (.+)", description, re.MULTILINE)
    doors = [entry for entry in listed if entry in BACK]
    if not earlier or not doors:
        raise InputError("the program doesn't describe a room with doors")
    return Room(earlier[-1], doors, [entry for entry in listed if entry not in BACK])


def take_if_safe(game: Game, item: str, door: str) -> Game:
    """Return the game with an item taken, or as it was if that ends badly."""
    try:
        holding = game.after(f"take {item}", TAKE_PATIENCE)
        read_room(holding.after(door).text)
    except InputError:  # The machine ran out of patience, or the droid went nowhere.
        game.work.check()  # The overall limit says nothing about this item.
        return game
    return holding


def explore(game: Game, way: Way, ways: dict[str, Way]) -> Game:
    """Return the game back in this room, with the safe items from here onwards.

    The way to each room that is found goes into `ways`.
    """
    name, doors, items = read_room(game.text)
    ways[name] = way
    for item in items:
        game = take_if_safe(game, item, doors[0])
    if len(ways) > MAX_ROOMS or len(game.load) > MAX_ITEMS:
        raise InputError(f"the ship has over {MAX_ROOMS} rooms or {MAX_ITEMS} items")
    for door in doors:
        if way and door == BACK[way[-1]]:
            continue
        beyond = game.after(door)
        if FLOOR in beyond.text:
            ways[FLOOR] = (*way, door)
        elif read_room(beyond.text).name not in ways:
            beyond = explore(beyond, (*way, door), ways)
            if beyond.load != game.load:  # Otherwise forget that we ever went.
                game = beyond.after(BACK[door])
    return game


def all_loads(items: Load) -> list[Load]:
    """Return every choice from some items, smallest first."""
    sizes = range(len(items) + 1)
    return [frozenset(c) for n in sizes for c in combinations(sorted(items), n)]


def rule_out(loads: list[Load], tried: Load, too_light: bool) -> list[Load]:
    """Return the loads that could still be right, after one has failed."""
    if too_light:
        return [load for load in loads if not load <= tried]
    return [load for load in loads if not load >= tried]


def pass_floor(game: Game, door: str) -> int:
    """Return the password, given a game at the floor's door with every safe item."""
    loads = all_loads(game.load)
    while loads:
        load = min(loads, key=lambda other: len(other ^ game.load))
        for item in sorted(load ^ game.load):
            game = game.after(f"take {item}" if item in load else f"drop {item}")
        game = game.after(door)  # If the floor refuses, it throws the droid back here.
        verdict = game.text
        if password := re.search(r"typing (\d{1,100}) on the keypad", verdict):
            return int(password[1])
        # The floor speaks of the other droids: if they are heavier, ours is too light.
        too_light, too_heavy = "heavier than" in verdict, "lighter than" in verdict
        if too_light == too_heavy:
            raise InputError("the floor gives neither a password nor a verdict")
        loads = rule_out(loads, load, too_light)
    raise InputError("no choice of the safe items has the right weight")


def part1(program: Program) -> int:
    """Return the password for the airlock."""
    machine = Machine(program)
    ways: dict[str, Way] = {}
    start = Game(machine, talk(machine, patience=PATIENCE).text, Work())
    game = explore(start, (), ways)
    if FLOOR not in ways:
        raise InputError("the ship has no pressure-sensitive floor")
    *approach, last_door = ways[FLOOR]
    for door in approach:
        game = game.after(door)
    return pass_floor(game, last_door)
