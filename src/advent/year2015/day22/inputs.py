"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(2, 2), characters=(25, 25))
CONSTANTS = {
    "hit_points": Constant("The hit points that you start with", example=10),
    "mana": Constant("The mana that you start with", example=250),
}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
