"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(5000, 5000), characters=(27_000, 27_000))
CONSTANTS = {
    "key": Constant("The decryption key that multiplies each number"),
    "rounds": Constant("How many times the numbers are mixed"),
}
