"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(10, 10), characters=(110, 110))
CONSTANTS = {"steps": Constant("How many steps the flashes are counted for")}
