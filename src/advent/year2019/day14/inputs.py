"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(57, 61), characters=(1600, 1700))
CONSTANTS = {"ore": Constant("How much ore the cargo hold has")}
