"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(140, 140), characters=(20_000, 20_000))
CONSTANTS = {
    "duration": Constant("The most picoseconds that a cheat may last"),
    "saving": Constant(
        "The fewest picoseconds that a cheat must save to count",
        example1=64,
        example2=76,
    ),
}
