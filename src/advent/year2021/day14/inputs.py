"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(100, 100), characters=(820, 820))
CONSTANTS = {"steps": Constant("How many steps of pair insertion are applied")}
