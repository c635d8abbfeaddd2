r"""Run the program once, and note the register's value during every cycle.

`noop` notes one value. `addx` notes the same value twice, and only then changes it.
That gives $X_0, X_1, \dots$, where $X_i$ holds during cycle $i + 1$. Part one reads six
of them. Part two lights pixel $i$ of a screen 40 wide when
$|X_i - (i \bmod 40)| \le 1$, and reads the letters.

**Cost.** Linear in the length of the program.
"""

from advent.toolkit.picture import Picture

WIDTH = 40
HEIGHT = 6


def parse(text: str) -> list[str]:
    """Return the instructions."""
    return text.splitlines()


def register_values(program: list[str]) -> list[int]:
    """Return the value of X during each cycle."""
    x, values = 1, []
    for instruction in program:
        if instruction == "noop":
            values.append(x)
        else:
            values += [x, x]
            x += int(instruction.split()[1])
    return values


def part1(program: list[str]) -> int:
    """Return the sum of the six signal strengths."""
    values = register_values(program)
    return sum(cycle * values[cycle - 1] for cycle in range(20, 221, 40))


def lit_pixels(values: list[int]) -> set[tuple[int, int]]:
    """Return each (column, row) that the sprite covers at the moment it is drawn."""
    lit = set()
    for index, sprite in enumerate(values[: WIDTH * HEIGHT]):
        row, column = divmod(index, WIDTH)
        if abs(sprite - column) <= 1:
            lit.add((column, row))
    return lit


def part2(program: list[str]) -> Picture:
    """Return what the screen shows."""
    return Picture.of(lit_pixels(register_values(program)))
