"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(18, 18))
CONSTANTS = {"length": Constant("The length of the disk to fill", example1=20)}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
