"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1000, 1000), characters=(18_000, 18_000))
CONSTANTS = {
    "connections": Constant(
        "How many of the closest pairs of boxes are connected", example=10
    )
}
