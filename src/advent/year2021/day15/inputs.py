"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(100, 100), characters=(10_000, 10_000))
CONSTANTS = {"tiles": Constant("How many tiles the full map has along each side")}
