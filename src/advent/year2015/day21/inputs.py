"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(3, 3), characters=(35, 35))
CONSTANTS = {"hit_points": Constant("The hit points that you start with", example=8)}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
