"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(350, 410), characters=(11_000, 13_000))
CONSTANTS = {"days": Constant("How many days the tiles are flipped for")}
