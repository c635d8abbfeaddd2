"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(4, 4), characters=(400, 420))
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
