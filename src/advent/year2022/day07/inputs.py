"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(1000, 1100), characters=(11_000, 11_000))
CONSTANTS = {
    "limit": Constant("The largest size that a directory may have and still count"),
    "disk": Constant("The total space on the disk"),
    "needed": Constant("The unused space that the update needs"),
}
