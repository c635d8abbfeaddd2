"""Simulate the battle turn by turn, with two breadth-first searches for each move.

A square is (row, column), so tuples compare in reading order. One search goes from the
unit to the first of the nearest squares in range. Another goes from there back to the
first of the nearest squares beside the unit, which is its step. A round counts unless
a living unit starts its turn with no targets.

More attack power can cost an elf its life, so part two tries each power from 4 upwards,
and abandons a battle once an elf has died. No power does better than 200.

**Cost.** $O(s)$ for a turn in a cave of $s$ squares. Part two fights up to 197 battles.
"""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import NamedTuple

from advent.toolkit.errors import InputError

Square = tuple[int, int]  # (row, column), so that smaller is earlier in reading order


@dataclass
class Unit:
    """An elf, whose side is "E", or a goblin, whose side is "G"."""

    side: str
    hit_points: int = 200
    attack_power: int = 3

    def is_dead(self) -> bool:
        """Return whether the unit has run out of hit points."""
        return self.hit_points <= 0


class Cave(NamedTuple):
    """Every square that isn't a wall, and the living units by where they stand."""

    floor: set[Square]
    units: dict[Square, Unit]


def parse(text: str) -> Cave:
    """Return the cave as it is before the first round."""
    cave = Cave(set(), {})
    for row, line in enumerate(text.split()):
        for column, symbol in enumerate(line):
            if symbol != "#":
                cave.floor.add((row, column))
            if symbol in "EG":
                cave.units[row, column] = Unit(symbol)
    return cave


def adjacent(squares: set[Square]) -> set[Square]:
    """Return the squares above, left of, right of and below any of some squares."""
    steps = (-1, 0), (0, -1), (0, 1), (1, 0)
    return {(row + dr, column + dc) for row, column in squares for dr, dc in steps}


def nearest(start: Square, goals: set[Square], empty: set[Square]) -> Square | None:
    """Return the nearest goal, the first in reading order on a tie, or None."""
    layer, seen = {start}, {start}
    while layer:
        if reached := layer & goals:
            return min(reached)
        layer = (adjacent(layer) & empty) - seen
        seen |= layer
    return None


def choose_step(cave: Cave, square: Square, targets: set[Square]) -> Square:
    """Return where the unit on a square moves to, or that square if it stays."""
    if adjacent({square}) & targets:
        return square
    empty = cave.floor.difference(cave.units)
    in_range = adjacent(targets) & empty
    destination = nearest(square, in_range, empty)
    if destination is None:
        return square
    return nearest(destination, adjacent({square}), empty) or square


def attack(cave: Cave, square: Square, targets: set[Square], power: int) -> None:
    """Hit the weakest target that is adjacent to a square, if there is one."""
    units = cave.units
    if beside := adjacent({square}) & targets:
        victim = min(beside, key=lambda at: (units[at].hit_points, at))
        units[victim].hit_points -= power
        if units[victim].is_dead():
            del units[victim]


def play_round(cave: Cave) -> bool:
    """Give each unit its turn, and return whether that made a full round."""
    units = cave.units
    for square, unit in sorted(units.items()):
        if unit.is_dead():
            continue
        targets = {at for at, other in units.items() if other.side != unit.side}
        if not targets:
            return False
        step = choose_step(cave, square, targets)
        if step != square:
            units[step] = units.pop(square)
        attack(cave, step, targets, unit.attack_power)
    return True


def combat(cave: Cave) -> Iterator[int]:
    """Play until one side is gone, yielding the count of full rounds after each."""
    full_rounds = 0
    while len({unit.side for unit in cave.units.values()}) == 2:
        before = deepcopy(cave.units)
        if play_round(cave):
            full_rounds += 1
        if cave.units == before:
            raise InputError("the battle never ends: walls keep the two sides apart")
        yield full_rounds


def hit_points_left(cave: Cave) -> int:
    """Return the total hit points of the living units."""
    return sum(unit.hit_points for unit in cave.units.values())


def part1(cave: Cave) -> int:
    """Return the outcome of the battle."""
    cave = deepcopy(cave)
    full_rounds = max(combat(cave))
    return full_rounds * hit_points_left(cave)


def arm_elves(cave: Cave, power: int) -> tuple[Cave, list[Unit]]:
    """Return a copy of the cave in which the elves have some power, and those elves."""
    cave = deepcopy(cave)
    elves = [unit for unit in cave.units.values() if unit.side == "E"]
    for elf in elves:
        elf.attack_power = power
    return cave, elves


def outcome_without_loss(cave: Cave, power: int) -> int | None:
    """Return the outcome when the elves have some power, or None if one dies."""
    cave, elves = arm_elves(cave, power)
    for full_rounds in combat(cave):
        if any(elf.is_dead() for elf in elves):
            return None
        outcome = full_rounds * hit_points_left(cave)
    return outcome


def part2(cave: Cave) -> int:
    """Return the outcome at the lowest attack power with which every elf survives."""
    for power in range(4, 201):
        if (outcome := outcome_without_loss(cave, power)) is not None:
            return outcome
    raise InputError("an elf dies however hard the elves hit")
