"""Pour sand along one remembered path, and count the final heap a row at a time.

Consecutive grains share all but the end of their path, so part one keeps the path on
a stack and starts each grain where the last one made its final move. With a floor, a
cell ends up as sand exactly when it isn't rock and one of the three cells above it is
sand. Part two applies that rule to whole rows, held as the bits of an integer.

**Cost.** Part one takes constant time per grain and per row, and part two a few integer
operations per row and one per cell of rock.
"""

from advent.year2022.day14 import SOURCE, Cell


def part1(rock: set[Cell]) -> int:
    """Return the number of grains that come to rest."""
    lowest = max(y for _, y in rock)
    blocked, path = set(rock), [SOURCE]
    while path and path[-1][1] < lowest:
        x, y = path[-1]
        for below in (x, y + 1), (x - 1, y + 1), (x + 1, y + 1):
            if below not in blocked:
                path.append(below)
                break
        else:
            blocked.add(path.pop())
    return len(blocked) - len(rock)


def part2(rock: set[Cell]) -> int:
    """Return the number of grains at rest when the source is blocked."""
    floor = max(y for _, y in rock) + 2
    rock_rows = [0] * floor
    for x, y in rock:
        rock_rows[y] |= 1 << (x + floor)
    sand, total = 1 << (SOURCE[0] + floor), 1
    for rock_row in rock_rows[1:]:
        sand = (sand << 1 | sand | sand >> 1) & ~rock_row
        total += sand.bit_count()
    return total
