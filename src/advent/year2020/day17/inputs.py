"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(8, 8), characters=(72, 72))
CONSTANTS = {"cycles": Constant("How many cycles the boot process has")}
