"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(10, 10))
CONSTANTS = {
    "moves": Constant("How many moves the crab makes"),
    "cups": Constant("How many cups the circle has in all"),
}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
