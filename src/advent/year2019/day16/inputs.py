"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(650, 650))
CONSTANTS = {
    "phases": Constant("How many phases the signal goes through"),
    "copies": Constant("How many times the input repeats in the real signal"),
}
