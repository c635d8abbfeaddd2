"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(100, 100), characters=(11_000, 11_000))
CONSTANTS = {"steps": Constant("How many times the image is enhanced")}
