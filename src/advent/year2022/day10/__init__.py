r"""Turn the program into one change a cycle, and take running totals.

`noop` stands for the change 0, and `addx v` for 0 followed by $v$. The running totals
from 1 are the values $X_0, X_1, \dots$ of the register, where $X_i$ holds during cycle
$i + 1$. Part one samples six of them. Part two lights pixel $i$ of a screen 40 wide
when $|X_i - (i \bmod 40)| \le 1$, and reads the letters.

**Input.** The program must last for 220 cycles in part one, and for 240 in part two.
Later cycles are ignored. The register may hold any integer, on the screen or off it.

**Cost.** Linear in the length of the program.
"""

from itertools import accumulate

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.parsing import read_lines
from advent.toolkit.picture import Picture

WIDTH = 40
HEIGHT = 6


def parse(text: str) -> list[int]:
    """Return the amount that is added to the register at the end of each cycle."""
    changes = []
    for line in read_lines(text):
        [amount] = line.match(r"noop|addx (-?\d+)", "'noop' or 'addx N'")
        changes += [0, int(amount)] if amount else [0]
    return changes


def register_values(changes: list[int], cycles: int) -> list[int]:
    """Return the register's value during each of the first `cycles` cycles."""
    if len(changes) < cycles:
        raise InputError(f"the program lasts {len(changes)} of the {cycles} cycles")
    return list(accumulate(changes, initial=1))[:cycles]


def lit_pixels(values: list[int]) -> set[Point]:
    """Return the pixels that the sprite covers at the moment when they are drawn."""
    lit = set()
    for index, sprite in enumerate(values):
        row, column = divmod(index, WIDTH)
        if abs(sprite - column) <= 1:
            lit.add((column, row))
    return lit


def part1(changes: list[int]) -> int:
    """Return the sum of the six signal strengths."""
    values = register_values(changes, 220)
    return sum(cycle * values[cycle - 1] for cycle in range(20, 221, 40))


def part2(changes: list[int]) -> Picture:
    """Return what the screen shows."""
    return Picture.of(lit_pixels(register_values(changes, WIDTH * HEIGHT)))
