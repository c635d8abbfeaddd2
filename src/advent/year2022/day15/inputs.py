"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(25, 33), characters=(1800, 2400))
CONSTANTS = {
    "row": Constant("The y of the row whose positions are counted", example=10),
    "limit": Constant(
        "The largest x or y that the distress beacon can have", example=20
    ),
}
