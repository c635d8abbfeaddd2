"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(300, 300), characters=(20_000, 20_000))
CONSTANTS = {
    "low": Constant("The least x and y of the test area", example=7),
    "high": Constant("The greatest x and y of the test area", example=27),
}
