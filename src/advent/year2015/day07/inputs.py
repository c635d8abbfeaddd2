"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(340, 340), characters=(5300, 5300))
CONSTANTS = {
    "wire": Constant("The wire whose signal is wanted", example="i"),
    "override": Constant("The wire that is given part one's signal"),
}
