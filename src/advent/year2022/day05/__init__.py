"""Read a drawing of stacks by column, then move slices between lists.

The letter of stack $i$, counted from 0, is in column $4i + 1$ of the drawing. Each
stack is a list with its top crate last. A move cuts a slice off the end of one list
and appends it to another, reversed in part one and as it stands in part two.

**Input.** Leading spaces matter, and trailing ones don't. There may be any number of
stacks. A crate above a gap is refused, as is a move that asks for more crates than its
stack holds. A stack that finishes empty adds no letter to the answer.

**Cost.** Linear in the size of the input plus the number of crates moved.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_sections


class Move(NamedTuple):
    """An order to carry crates from one stack to another, both counted from 0."""

    crates: int
    source: int
    target: int


class Plan(NamedTuple):
    """The starting stacks, each from the bottom up, and the moves in order."""

    stacks: list[str]
    moves: list[Move]


def parse_stacks(drawing: list[Line]) -> list[str]:
    """Return the letters of each stack, from the bottom up."""
    *rows, footer = drawing
    labels = footer.text.split()
    if not rows or labels != [str(n + 1) for n in range(len(labels))]:
        raise footer.error("the stack numbers 1, 2, 3 and so on, under some crates")
    stacks = [""] * len(labels)
    for height, row in enumerate(reversed(rows)):
        row.match(r"(?:\[[A-Z]\] | {4})*\[[A-Z]\]", "crates like '[A]     [B]'")
        for index, letter in enumerate(row.text[1::4]):
            if letter == " ":
                continue
            if index >= len(stacks) or len(stacks[index]) != height:
                raise row.error("each crate to rest on a stack (were spaces lost?)")
            stacks[index] += letter
    return stacks


def parse_move(line: Line, stacks: int) -> Move:
    """Return the move that a line describes."""
    crates, source, target = line.ints(
        r"move (\d+) from (\d+) to (\d+)", "a move like 'move 3 from 1 to 2'"
    )
    if not (1 <= source <= stacks and 1 <= target <= stacks):
        raise line.error(f"stack numbers from 1 to {stacks}")
    return Move(crates, source - 1, target - 1)


def parse(text: str) -> Plan:
    """Return the stacks and the moves."""
    drawing, orders = read_sections(text, "the stacks", "the moves")
    stacks = parse_stacks(drawing)
    return Plan(stacks, [parse_move(line, len(stacks)) for line in orders])


def rearrange(
    plan: Plan, landing_order: Callable[[list[str]], Iterable[str]]
) -> list[list[str]]:
    """Return the stacks once all the moves have been made."""
    stacks = [list(stack) for stack in plan.stacks]
    for number, (crates, source, target) in enumerate(plan.moves, 1):
        cut = len(stacks[source]) - crates
        if cut < 0:
            raise InputError(f"stack {source + 1} has too few crates for move {number}")
        if source != target:  # Otherwise each crate goes back where it was.
            load = stacks[source][cut:]
            del stacks[source][cut:]
            stacks[target] += landing_order(load)
    return stacks


def tops(stacks: list[list[str]]) -> str:
    """Return the letter on top of each stack that has one."""
    return "".join(stack[-1] for stack in stacks if stack)


def part1(plan: Plan) -> str:
    """Return the top crates, when they are carried one at a time."""
    return tops(rearrange(plan, reversed))


def part2(plan: Plan) -> str:
    """Return the top crates, when each move is a single lift."""
    return tops(rearrange(plan, list))
