"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(4, 4), characters=(69, 73))
CONSTANTS = {"steps": Constant("How many time steps the moons move for", example=10)}
