"""Any rectangle of capital letters. Regions may have holes, which may touch."""

from itertools import product
from math import sqrt
from random import Random
from string import ascii_uppercase

from advent.toolkit.grid import neighbours
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(140, 140), characters=(20_000, 20_000))


def check(text: str) -> None:
    """Refuse a map that is ragged, or that has other symbols."""
    parse_grid(read_lines(text), ascii_uppercase)


def generate(random: Random, scale: float) -> str:
    """Return a square of ragged regions, grown from seeds, with some stray plants."""
    side = max(4, round(140 * sqrt(scale)))
    plots = [(x, y) for x, y in product(range(side), repeat=2)]
    growing = random.sample(plots, 2 + len(plots) // 70)
    plants = {plot: random.choice(ascii_uppercase) for plot in growing}
    bare = set(plots) - set(plants)
    while growing:
        plot = growing.pop(random.randrange(len(growing)))
        for beside in neighbours(plot):
            if beside in bare:
                bare.remove(beside)
                plants[beside] = plants[plot]
                growing.append(beside)
    for plot in random.sample(plots, len(plots) // 60):
        plants[plot] = random.choice(ascii_uppercase)
    return "\n".join("".join(plants[x, y] for x in range(side)) for y in range(side))
