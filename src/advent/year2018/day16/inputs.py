"""What an input looks like."""

from advent.toolkit.input_traits import Size

REAL_SIZE = Size(lines=(3900, 4200), characters=(47_000, 50_000))
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
