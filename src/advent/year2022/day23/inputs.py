"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(71, 74), characters=(5100, 5600))
CONSTANTS = {"rounds": Constant("How many rounds the elves move for")}
