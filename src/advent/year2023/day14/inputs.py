"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(100, 100), characters=(10_000, 10_000))
CONSTANTS = {"spins": Constant("How many spin cycles are run")}
