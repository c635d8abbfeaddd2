"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(15, 17))
CONSTANTS = {"turns": Constant("How many turns the game lasts")}
