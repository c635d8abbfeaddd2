"""Slice a string of digits into layers, and look down through them.

With $p$ pixels to a layer, layer $k$ is the slice from $kp$ to $(k + 1)p$. Part one
counts digits in the slice with the fewest zeros. Part two transposes the layers with
`zip`, which lines up each pixel's digits from front to back, and keeps the first that
isn't a 2.

**Input.** The digits must fill whole layers. If layers tie for the fewest zeros, the
front one counts. Part two needs every pixel to end up black or white.

**Cost.** $O(n)$ time and memory, for $n$ digits.
"""

from collections.abc import Iterable
from enum import StrEnum

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line
from advent.toolkit.picture import Picture


class Colour(StrEnum):
    """What a digit stands for in the picture."""

    BLACK = "0"
    WHITE = "1"
    CLEAR = "2"


def parse(text: str) -> str:
    """Return the digits, as a string."""
    line = read_line(text)
    line.match(r"\d+", "a line of digits")
    return line.text


def split_layers(digits: str, size: int) -> list[str]:
    """Return the layers of `size` pixels each, the front one first."""
    if size < 1 or len(digits) % size:
        raise InputError(f"{len(digits)} digits don't fill layers of {size} pixels")
    return [digits[start : start + size] for start in range(0, len(digits), size)]


def visible(stack: Iterable[str]) -> str:
    """Return the colour that shows, given one pixel's digits from front to back."""
    colour = next((digit for digit in stack if digit != Colour.CLEAR), Colour.CLEAR)
    if colour not in (Colour.BLACK, Colour.WHITE):
        raise InputError(f"a pixel shows {colour}, which is neither black nor white")
    return colour


def part1(digits: str, *, width: int = 25, height: int = 6) -> int:
    """Return the ones times the twos, in the layer with the fewest zeros."""
    layers = split_layers(digits, width * height)
    layer = min(layers, key=lambda layer: layer.count("0"))
    return layer.count("1") * layer.count("2")


def part2(digits: str, *, width: int = 25, height: int = 6) -> Picture:
    """Return the white pixels of the stacked layers."""
    stacks = zip(*split_layers(digits, width * height), strict=True)
    white = [
        index for index, stack in enumerate(stacks) if visible(stack) == Colour.WHITE
    ]
    return Picture.of([(index % width, index // width) for index in white])
