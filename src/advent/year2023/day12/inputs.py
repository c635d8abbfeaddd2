"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1000, 1000), characters=(23_000, 23_000))
CONSTANTS = {"copies": Constant("How many copies of a record make the unfolded one")}
