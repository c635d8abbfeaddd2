"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(50, 50), characters=(2600, 2600))
CONSTANTS = {"minutes": Constant("How many minutes the landscape changes for")}
