"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1300, 1300), characters=(21_000, 21_000))
CONSTANTS = {
    "limit": Constant("The most times that each button may be pressed"),
    "offset": Constant("What is added to each prize's X and Y"),
}
