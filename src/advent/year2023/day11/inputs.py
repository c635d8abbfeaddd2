"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(140, 140), characters=(20_000, 20_000))
CONSTANTS = {
    "factor": Constant("How many rows or columns each empty one becomes", example=100)
}
