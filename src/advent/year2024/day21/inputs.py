"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(5, 5), characters=(25, 25))
CONSTANTS = {"robots": Constant("How many directional keypads are used by robots")}
