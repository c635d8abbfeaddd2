"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(250, 250), characters=(2000, 2000))
CONSTANTS = {"digits": Constant("How many digits a model number has")}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
