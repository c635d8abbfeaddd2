r"""Simulate the battle, searching whole layers of squares at once as bit sets.

Square $(x, y)$ is bit $wy + x$ of an integer, so reading order is the order of the
bits, and four shifts give every neighbour of a set. A move takes two breadth-first
searches: from the unit to the first of the nearest squares in range, and from there
back to the first of the nearest squares beside the unit.

Surviving is not monotone in the elves' power $p$, so part two scans upwards, and
abandons a battle once an elf has died. The course of a battle depends on $p$ only
through $\lceil 200 / p \rceil$, which leaves 25 powers to try at most.

**Input.** A rectangle of at most 16,384 squares, with both sides present and at most
200 units. Its edge acts as a wall. A battle that walls keep from ending is refused, and
so is part two if no power saves every elf. A part's searches may make three million
layers, or fewer in proportion in a cave of over 2,000 squares.

**Cost.** A move of a unit $d$ steps from its destination takes $O(d)$ operations on
integers that have a bit for each square.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from advent.toolkit.bits import members, to_bits
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import parse_grid, read_lines

HEALTH = 200
POWER = 3
MAX_SQUARES = 16_384
MAX_UNITS = 200
MAX_LAYERS = 3_000_000


class Cave(NamedTuple):
    """The map, as sets of squares in which (x, y) is bit `y * width + x`."""

    width: int
    empty: int
    elves: int
    goblins: int


def parse(text: str) -> Cave:
    """Return the cave, with a column of wall added between each row and the next."""
    rows = parse_grid(read_lines(text), "#.EG")
    if len(rows) * len(rows[0]) > MAX_SQUARES:
        raise InputError(f"the cave has more than {MAX_SQUARES:,} squares")
    empty, elves, goblins = (to_bits("#".join(rows), symbol) for symbol in ".EG")
    if not elves or not goblins:
        raise InputError("a battle needs both elves and goblins")
    if (elves | goblins).bit_count() > MAX_UNITS:
        raise InputError(f"the cave has more than {MAX_UNITS} units")
    return Cave(len(rows[0]) + 1, empty, elves, goblins)


def around(squares: int, width: int) -> int:
    """Return the squares that share a side with any of some squares."""
    return squares >> width | squares >> 1 | squares << 1 | squares << width


class Scout:
    """What all the searches of a cave share: its width, and a limit on their work."""

    def __init__(self, cave: Cave) -> None:
        self.width = cave.width
        squares = (cave.empty | cave.elves | cave.goblins).bit_length()
        self.layers_left = MAX_LAYERS * 2000 // max(squares, 2000)


def nearest(scout: Scout, start: int, goals: int, empty: int) -> int:
    """Return the nearest goal, the first in reading order on a tie, or 0 if none."""
    if scout.layers_left < 0:
        raise InputError("the routes through this cave take too long to search")
    layer, unseen = start, empty & ~start
    while layer:
        if found := layer & goals:
            return found & -found
        layer = around(layer, scout.width) & unseen
        unseen ^= layer
        scout.layers_left -= 1
    return 0


def choose_step(scout: Scout, square: int, in_range: int, empty: int) -> int:
    """Return the square that a unit steps to, which is its own if it has no route."""
    destination = in_range and nearest(scout, square, in_range, empty)
    return nearest(scout, destination, around(square, scout.width), empty) or square


@dataclass(slots=True)
class Unit:
    """An elf or a goblin. Its square is a set with one member."""

    square: int
    is_elf: bool
    health: int = HEALTH
    power: int = POWER


class Battle:
    """The state of a fight. `armies[is_elf]` is the squares that one side holds."""

    def __init__(self, cave: Cave, scout: Scout | None = None) -> None:
        self.scout = scout or Scout(cave)
        self.width, self.empty = cave.width, cave.empty
        self.armies = [cave.goblins, cave.elves]
        self.units = {
            1 << place: Unit(1 << place, is_elf)
            for is_elf in (False, True)
            for place in members(self.armies[is_elf])
        }
        self.full_rounds = 0


def move(battle: Battle, unit: Unit) -> bool:
    """Take a unit one step towards the enemy, and return whether it could."""
    in_range = around(battle.armies[not unit.is_elf], battle.width) & battle.empty
    step = choose_step(battle.scout, unit.square, in_range, battle.empty)
    if step == unit.square:
        return False
    battle.empty ^= unit.square | step
    battle.armies[unit.is_elf] ^= unit.square | step
    battle.units[step] = battle.units.pop(unit.square)
    unit.square = step
    return True


def attack(battle: Battle, unit: Unit) -> bool:
    """Hit the weakest enemy beside a unit, and return whether there was one."""
    beside = around(unit.square, battle.width) & battle.armies[not unit.is_elf]
    if not beside:
        return False
    enemies = [battle.units[1 << place] for place in members(beside)]
    victim = min(enemies, key=lambda enemy: enemy.health)
    victim.health -= unit.power
    if victim.health <= 0:
        battle.empty ^= victim.square
        battle.armies[victim.is_elf] ^= victim.square
        del battle.units[victim.square]
    return True


def play_round(battle: Battle) -> None:
    """Give each unit its turn, and count the round if none finds the enemy gone."""
    acted = False
    for unit in [battle.units[square] for square in sorted(battle.units)]:
        if unit.health <= 0:
            continue
        if not battle.armies[not unit.is_elf]:
            return
        if attack(battle, unit):
            acted = True
        elif move(battle, unit):
            attack(battle, unit)
            acted = True
    if not acted:
        raise InputError("the battle never ends: walls keep the two sides apart")
    battle.full_rounds += 1


def outcome(battle: Battle) -> int:
    """Return the number of full rounds times the health that is left."""
    return battle.full_rounds * sum(unit.health for unit in battle.units.values())


def part1(cave: Cave) -> int:
    """Return the outcome of the battle."""
    battle = Battle(cave)
    while all(battle.armies):
        play_round(battle)
    return outcome(battle)


def distinct_powers() -> Iterator[int]:
    """Yield each power that kills a goblin in fewer blows than the one below it."""
    for power in range(POWER + 1, HEALTH + 1):
        if ceil(HEALTH / power) < ceil(HEALTH / (power - 1)):
            yield power


def win_without_loss(cave: Cave, elf_power: int, scout: Scout) -> Battle | None:
    """Return the finished battle, or None after the first round that kills an elf."""
    battle = Battle(cave, scout)
    for unit in battle.units.values():
        if unit.is_elf:
            unit.power = elf_power
    while all(battle.armies):
        play_round(battle)
        if battle.armies[True].bit_count() < cave.elves.bit_count():
            return None
    return battle


def part2(cave: Cave) -> int:
    """Return the outcome at the least power with which every elf survives."""
    scout = Scout(cave)
    for power in distinct_powers():
        if battle := win_without_loss(cave, power, scout):
            return outcome(battle)
    raise InputError("an elf dies however hard the elves hit")
