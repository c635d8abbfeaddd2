"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(14_000, 14_000))
CONSTANTS = {"far": Constant("The fewest doors away that a room must be to count")}
