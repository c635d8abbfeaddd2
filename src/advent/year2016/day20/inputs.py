"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(940, 960), characters=(20_000, 21_000))
CONSTANTS = {"highest": Constant("The highest IP address that exists", example=9)}
