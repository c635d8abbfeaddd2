"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(4, 4))
CONSTANTS = {"insertions": Constant("How many values the spinlock inserts")}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
