"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(500, 500), characters=(8300, 8300))
CONSTANTS = {
    "width": Constant("How many tiles wide the space is", example=11),
    "height": Constant("How many tiles tall the space is", example=7),
    "seconds": Constant("How many seconds the robots move for"),
}
