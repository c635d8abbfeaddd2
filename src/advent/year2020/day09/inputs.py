"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1000, 1000), characters=(8600, 8800))
CONSTANTS = {"preamble": Constant("How many numbers the preamble has", example=5)}
