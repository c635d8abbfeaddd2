"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1, 1), characters=(330, 420))
CONSTANTS = {
    "noun": Constant("The value put at position 1 before the run", example=9),
    "verb": Constant("The value put at position 2 before the run", example=10),
    "target": Constant("The output that the noun and verb must produce"),
}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
