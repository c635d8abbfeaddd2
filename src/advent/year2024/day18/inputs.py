"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(3400, 3400), characters=(20_000, 20_000))
CONSTANTS = {
    "size": Constant(
        "How many positions the memory space has along each side", example=7
    ),
    "fallen": Constant("How many bytes have fallen when you set off", example=12),
}
