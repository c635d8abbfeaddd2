"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(310, 310), characters=(4800, 4800))
CONSTANTS = {
    "swaps": Constant("How many pairs of gates have their outputs swapped", example=2)
}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
