"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(5, 5), characters=(30, 30))
CONSTANTS = {"minutes": Constant("How many minutes the bugs spread for", example=10)}
