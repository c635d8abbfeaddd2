"""Two public keys, each from 1 to 20,201,226."""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines
from advent.year2020.day25 import MODULUS, SUBJECT

REAL_SIZE = Size(lines=(2, 2), characters=(16, 18))
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.


def check(text: str) -> None:
    """Refuse anything but two numbers that some loop size produces."""
    expected = f"a public key from 1 to {MODULUS - 1}"
    lines = read_lines(text)
    for line in lines:
        [key] = line.ints(r"(\d+)", expected)
        if not 0 < key < MODULUS:
            raise line.error(expected)
    if len(lines) != 2:
        raise InputError(f"expected two public keys, found {len(lines)}")


def generate(random: Random, scale: float) -> str:
    """Return two public keys. A scale below 1 makes their loop sizes smaller."""
    most = max(20, round((MODULUS - 1) * min(scale, 1) ** 2))
    sizes = random.sample(range(2, most), 2)
    return "\n".join(str(pow(SUBJECT, size, MODULUS)) for size in sizes)
