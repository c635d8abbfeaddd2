"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(25, 25), characters=(650, 650))
CONSTANTS = {"bursts": Constant("How many bursts of activity the carrier has")}
