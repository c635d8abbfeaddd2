"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(260, 270), characters=(19_000, 20_000))
CONSTANTS = {"prefix": Constant("What the names of the wanted fields start with")}
