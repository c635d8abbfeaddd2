"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(230, 230), characters=(11_000, 11_000))
CONSTANTS = {
    "low": Constant(
        "The lower of the two chips that the wanted bot compares", example=2
    ),
    "high": Constant(
        "The higher of the two chips that the wanted bot compares", example=5
    ),
}
