"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(9, 9), characters=(660, 660))
CONSTANTS = {"seconds": Constant("How many seconds the race lasts", example=1000)}
