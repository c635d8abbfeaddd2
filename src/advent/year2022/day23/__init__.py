"""Keep the elves in a set, collect every proposal, and then move those that are unique.

A set has no edge, so the elves may spread as far as they like. An elf that stays is
treated as proposing its own cell, which no other elf can propose.

**Cost.** $O(n)$ a round for $n$ elves. It gives up after 20,000 rounds.
"""

from collections import Counter

from advent.toolkit.grid import AROUND
from advent.toolkit.limits import limited

Elf = tuple[int, int]  # (x, y), with y growing downwards

SIDES = (  # the step, and then the two diagonals beside it
    ((0, -1), (-1, -1), (1, -1)),  # north
    ((0, 1), (-1, 1), (1, 1)),  # south
    ((-1, 0), (-1, -1), (-1, 1)),  # west
    ((1, 0), (1, -1), (1, 1)),  # east
)


def parse(text: str) -> set[Elf]:
    """Return where the elves are."""
    rows = enumerate(text.splitlines())
    return {(x, y) for y, row in rows for x, c in enumerate(row) if c == "#"}


def proposal(elves: set[Elf], elf: Elf, done: int) -> Elf:
    """Return the cell that an elf wants, when `done` rounds have been played."""
    x, y = elf
    near = {(dx, dy) for dx, dy in AROUND if (x + dx, y + dy) in elves}
    if not near:
        return elf
    for turn in range(4):
        side = SIDES[(done + turn) % 4]
        if near.isdisjoint(side):
            dx, dy = side[0]
            return x + dx, y + dy
    return elf


def play_round(elves: set[Elf], done: int) -> set[Elf]:
    """Return where the elves are after one more round."""
    wanted = {elf: proposal(elves, elf, done) for elf in elves}
    claims = Counter(wanted.values())
    return {cell if claims[cell] == 1 else elf for elf, cell in wanted.items()}


def empty_ground(elves: set[Elf]) -> int:
    """Return the empty cells in the smallest rectangle that holds every elf."""
    xs, ys = [x for x, _ in elves], [y for _, y in elves]
    return (max(xs) - min(xs) + 1) * (max(ys) - min(ys) + 1) - len(elves)


def part1(elves: set[Elf], *, rounds: int = 10) -> int:
    """Return the empty cells in the elves' rectangle after some rounds."""
    for done in range(rounds):
        elves = play_round(elves, done)
    return empty_ground(elves)


def part2(elves: set[Elf]) -> int:
    """Return the number of the first round in which no elf moves."""
    for done in limited(20_000, "the elves are followed for at most 20,000 rounds"):
        before, elves = elves, play_round(elves, done)
        if elves == before:
            break
    return done + 1
