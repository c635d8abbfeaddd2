"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(23, 28), characters=(550, 810))
CONSTANTS = {"shot": Constant("Which vaporised asteroid is wanted, counting from 1")}
