"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(2, 2), characters=(56, 56))
CONSTANTS = {"pairs": Constant("How many pairs the judge compares")}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
