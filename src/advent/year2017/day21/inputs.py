"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(110, 110), characters=(3700, 3700))
CONSTANTS = {"iterations": Constant("How many times the image is enhanced", example=2)}
