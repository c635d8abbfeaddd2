"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(100, 100), characters=(4900, 4900))
CONSTANTS = {
    "workers": Constant("How many workers share the steps", example=2),
    "base": Constant("The seconds that a step takes on top of its letter's", example=0),
}
