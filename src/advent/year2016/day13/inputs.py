"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(5, 5))
CONSTANTS = {
    "x": Constant("The column of the place to reach", example=7),
    "y": Constant("The row of the place to reach", example=4),
    "steps": Constant("The most steps that you may take"),
}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
