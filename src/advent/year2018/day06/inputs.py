"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(50, 50), characters=(430, 440))
CONSTANTS = {
    "limit": Constant("What a location's total distance must be less than", example=32)
}
