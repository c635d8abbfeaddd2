"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(34, 34), characters=(460, 470))
CONSTANTS = {"generations": Constant("How many generations the plants grow for")}
