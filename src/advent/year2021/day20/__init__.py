r"""Enhance a finite array, and keep one more bit for the infinite rest of the image.

Everything outside the array has one colour, the background. A step pads the array with
two rings of it, computes all the 9-bit indices from shifted slices (three bits across,
then three of those down), and looks them up together. The result is one pixel larger on
every side. The new background is entry 0 of the algorithm if the old one was dark, and
entry 511 if it was lit.

**Input.** The algorithm's 512 characters may be wrapped over several lines. A count is
refused if the background ends up lit, or if the steps times the final area exceed
$10^9$.

**Cost.** $O(s(w + s)(h + s))$ time for $s$ steps on $w \times h$ pixels, and memory for
the final image.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import parse_grid, read_sections

Bits = NDArray[np.uint16]  # each 0 or 1, in a type that has room for a 9-bit index


class Image(NamedTuple):
    """A rectangle of pixels, and the one colour of all the pixels outside it."""

    pixels: Bits
    background: int = 0


class Scan(NamedTuple):
    """The enhancement algorithm, and the image to start from."""

    algorithm: Bits
    image: Image


def to_pixels(symbols: str) -> Bits:
    """Return a 1 for each `#`, and a 0 for each `.`."""
    return np.array([symbol == "#" for symbol in symbols], dtype=np.uint16)


def parse(text: str) -> Scan:
    """Return the algorithm and the image."""
    head, body = read_sections(text, "the algorithm", "the image")
    algorithm = "".join(line.match(r"([#.]+)", "only # and .")[0] for line in head)
    if len(algorithm) != 512:
        raise InputError(f"the algorithm has {len(algorithm)} characters, and not 512")
    rows = parse_grid(body, "#.")
    pixels = to_pixels("".join(rows)).reshape(len(rows), -1)
    return Scan(to_pixels(algorithm), Image(pixels))


def window_numbers(pixels: Bits) -> NDArray[np.uint16]:
    """Return the 9-bit number in every 3 by 3 window that fits inside an array."""
    triples = 4 * pixels[:, :-2] + 2 * pixels[:, 1:-1] + pixels[:, 2:]
    numbers = 64 * triples[:-2] + 8 * triples[1:-1] + triples[2:]
    return np.asarray(numbers, dtype=np.uint16)


def enhance(image: Image, algorithm: Bits) -> Image:
    """Return the whole infinite image after one step."""
    padded = np.pad(image.pixels, 2, constant_values=image.background)
    background = int(algorithm[511 if image.background else 0])
    return Image(algorithm.take(window_numbers(padded)), background)


def count_lit(scan: Scan, steps: int) -> int:
    """Return how many pixels are lit after some steps."""
    algorithm, image = scan
    height, width = image.pixels.shape
    if steps * (height + 2 * steps) * (width + 2 * steps) > 10**9:
        raise InputError(f"{steps} steps on this image would take too long")
    for _ in range(steps):
        image = enhance(image, algorithm)
    if image.background:
        raise InputError(f"infinitely many pixels are lit after step {steps}")
    return int(np.count_nonzero(image.pixels))


def part1(scan: Scan, *, steps: int = 2) -> int:
    """Return how many pixels are lit after two steps."""
    return count_lit(scan, steps)


def part2(scan: Scan, *, steps: int = 50) -> int:
    """Return how many pixels are lit after fifty steps."""
    return count_lit(scan, steps)
