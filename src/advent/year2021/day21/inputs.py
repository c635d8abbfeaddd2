"""Two players, each on a square from 1 to 10."""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines

REAL_SIZE = Size(lines=(2, 2), characters=(60, 61))
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.


def check(text: str) -> None:
    """Refuse anything but the two starting positions, in order."""
    lines = read_lines(text)
    for player, line in enumerate(lines, 1):
        words = f"Player {player} starting position: "
        line.match(words + "(10|[1-9])", f"'{words}N', with N from 1 to 10")
    if len(lines) != 2:
        raise InputError(f"expected two players, found {len(lines)}")


def generate(random: Random, scale: float) -> str:
    """Return two different starting squares, at any scale."""
    squares = enumerate(random.sample(range(10, 0, -1), 2), 1)
    return "\n".join(f"Player {n} starting position: {s}" for n, s in squares)
