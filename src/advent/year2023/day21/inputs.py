"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(130, 130), characters=(17_000, 17_000))
CONSTANTS = {
    "steps": Constant("How many steps the elf takes", example1=6, example2=5000)
}
