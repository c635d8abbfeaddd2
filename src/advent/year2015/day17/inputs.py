"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(20, 20), characters=(54, 58))
CONSTANTS = {"litres": Constant("How many litres of eggnog must be stored", example=25)}
