"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(2500, 2600))
CONSTANTS = {
    "system": Constant("The ID of the system to test, which is the program's input")
}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
