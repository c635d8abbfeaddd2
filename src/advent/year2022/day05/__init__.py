"""Read a drawing of stacks by column, then move crates between lists.

The letter of stack $i$, counted from 0, is in column $4i + 1$ of the drawing. Each
stack is a list with its top crate last. Part one pops and appends a crate at a time.
Part two pops a whole load, and appends it in its original order. A stack that finishes
empty adds no letter to the answer.

**Cost.** Linear in the size of the input plus the number of crates moved.
"""

Stacks = dict[int, list[str]]  # each stack's crates, from the bottom up
Moves = list[list[int]]  # each move's count, source and target


def parse(text: str) -> tuple[Stacks, Moves]:
    """Return the starting stacks and the moves."""
    drawing, procedure = text.split("\n\n")
    *rows, labels = drawing.splitlines()
    stacks: Stacks = {int(label): [] for label in labels.split()}
    for row in reversed(rows):
        for number, letter in enumerate(row[1::4], start=1):
            if letter != " ":
                stacks[number].append(letter)
    moves = [list(map(int, line.split()[1::2])) for line in procedure.splitlines()]
    return stacks, moves


def rearrange(start: Stacks, moves: Moves) -> Stacks:
    """Return the stacks after some moves."""
    stacks = {number: crates.copy() for number, crates in start.items()}
    for count, source, target in moves:
        for _ in range(count):
            stacks[target].append(stacks[source].pop())
    return stacks


def tops(stacks: Stacks) -> str:
    """Return the letter on top of each stack that has one."""
    return "".join(crates[-1] for crates in stacks.values() if crates)


def part1(plan: tuple[Stacks, Moves]) -> str:
    """Return the top crates at the end."""
    return tops(rearrange(*plan))


def rearrange_in_loads(start: Stacks, moves: Moves) -> Stacks:
    """Return the stacks after some moves, each of which is a single lift."""
    stacks = {number: crates.copy() for number, crates in start.items()}
    for count, source, target in moves:
        load = [stacks[source].pop() for _ in range(count)]
        stacks[target].extend(reversed(load))
    return stacks


def part2(plan: tuple[Stacks, Moves]) -> str:
    """Return the top crates at the end, when each load keeps its order."""
    return tops(rearrange_in_loads(*plan))
