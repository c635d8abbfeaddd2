"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(49_000, 49_000))
CONSTANTS = {
    "dancers": Constant("How many programs dance", example=5),
    "dances": Constant("How many times the whole dance is performed", example=2),
}
