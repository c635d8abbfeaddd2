"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(15_000, 15_000))
CONSTANTS = {
    "width": Constant("How many pixels wide the image is", example1=3, example2=2),
    "height": Constant("How many pixels tall the image is", example=2),
}
