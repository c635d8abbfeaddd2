"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(51, 53))
CONSTANTS = {"size": Constant("How many numbers the circular list holds", example=5)}
