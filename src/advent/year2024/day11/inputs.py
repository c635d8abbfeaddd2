"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(37, 37))
CONSTANTS = {"blinks": Constant("How many times you blink")}
