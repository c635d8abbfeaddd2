"""What an input looks like."""

from advent.toolkit.input_traits import Constant, Size

REAL_SIZE = Size(lines=(100, 100), characters=(2900, 3000))
CONSTANTS = {
    "password": Constant("The password to scramble", example="abcde"),
    "scrambled": Constant("The scrambled password to recover", example="decab"),
}
