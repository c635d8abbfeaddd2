"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(100, 100))
CONSTANTS = {"rows": Constant("How many rows of tiles the room has", example1=10)}
