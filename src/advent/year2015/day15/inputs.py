"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(4, 4), characters=(270, 280))
CONSTANTS = {
    "spoons": Constant("How many teaspoons of ingredients a recipe has"),
    "calories": Constant("How many calories a cookie must have"),
}
