"""Make an input with a puzzle's `generate`."""

from random import Random

from advent.core.catalogue import Puzzle
from advent.toolkit.errors import InputError

MAX_SCALE = 10


def can_generate(puzzle: Puzzle) -> bool:
    """Return whether a puzzle has a generator."""
    return "generate" in puzzle.names_in("inputs")


def generate_input(puzzle: Puzzle, seed: int = 0, scale: float = 1) -> str:
    """Return the input for a seed. At scale 1 it is the size of a real one."""
    if not can_generate(puzzle):
        raise InputError(f"{puzzle} has no input generator")
    if not 0 < scale <= MAX_SCALE:
        raise InputError(f"the scale must be above 0, and at most {MAX_SCALE}")
    text: str = puzzle.names_in("inputs")["generate"](Random(seed), scale)
    return text.rstrip("\n") + "\n"
