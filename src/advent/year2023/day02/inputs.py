"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(100, 100), characters=(10_000, 11_000))
CONSTANTS = {
    "red": Constant("How many red cubes the bag holds"),
    "green": Constant("How many green cubes the bag holds"),
    "blue": Constant("How many blue cubes the bag holds"),
}
