"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(10_000, 10_000))
CONSTANTS = {"rocks": Constant("How many rocks fall")}
