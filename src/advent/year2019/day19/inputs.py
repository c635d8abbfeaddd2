"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(1500, 1500))
CONSTANTS = {
    "area": Constant("The side of the square area that is scanned"),
    "size": Constant("The side of the square ship that must fit in the beam"),
}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
