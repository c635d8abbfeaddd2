"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(600, 600))
CONSTANTS = {"days": Constant("How many days the lanternfish breed for")}
