"""One line of `<` and `>`."""

from contextlib import suppress
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import read_line
from advent.year2022.day17 import find_lap

REAL_SIZE = Size(lines=(1, 1), characters=(10_000, 10_000))
CONSTANTS = {"rocks": Constant("How many rocks fall")}


def check(text: str) -> None:
    """Refuse anything but one row of jets."""
    read_line(text).match(r"[<>]+", "a row of '<' and '>'")


def generate(random: Random, scale: float) -> str:
    """Return 10,091 jets, in runs of one to four."""
    length = max(40, round(10_091 * scale))
    while True:
        runs = random.choices([1, 2, 3, 4], [2, 2, 3, 3], k=length)
        jets = "".join("<>"[n % 2] * run for n, run in enumerate(runs))[:length]
        with suppress(InputError):
            if length < 1000:  # A short pattern can keep a shaft open for ever.
                find_lap(jets)
            return jets
