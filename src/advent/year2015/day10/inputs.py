"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(11, 11))
CONSTANTS = {"steps": Constant("How many times the digits are read aloud", example1=5)}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
