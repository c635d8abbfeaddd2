"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(150, 190), characters=(3200, 4000))
CONSTANTS = {
    "width": Constant("How many pixels wide the screen is", example=7),
    "height": Constant("How many pixels tall the screen is", example=3),
}
