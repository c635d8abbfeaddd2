"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(30, 30), characters=(4800, 4800))
CONSTANTS = {"minutes": Constant("How many minutes there are to open geodes")}
