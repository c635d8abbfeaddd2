"""Enhance every pixel at once, with NumPy.

A step computes all the 9-bit indices from shifted slices of the padded array (three
bits across, then three of those down), and looks them up together.

**Cost.** The same number of pixels, in about a dozen array operations a step.
"""

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.year2021.day20 import Scan

Bits = NDArray[np.uint16]  # each 0 or 1, in a type that has room for a 9-bit index


def to_pixels(symbols: str) -> Bits:
    """Return a 1 for each `#`, and a 0 for each `.`."""
    codes = np.frombuffer(symbols.encode(), dtype=np.uint8)
    return np.array(codes == ord("#"), dtype=np.uint16)


def window_numbers(pixels: Bits) -> NDArray[np.uint16]:
    """Return the 9-bit number in every 3 by 3 window that fits inside an array."""
    triples = 4 * pixels[:, :-2] + 2 * pixels[:, 1:-1] + pixels[:, 2:]
    numbers = 64 * triples[:-2] + 8 * triples[1:-1] + triples[2:]
    return np.asarray(numbers, dtype=np.uint16)


def enhance_array(pixels: Bits, background: int, algorithm: Bits) -> tuple[Bits, int]:
    """Return the pixels and the background after one step."""
    numbers = window_numbers(np.pad(pixels, 2, constant_values=background))
    return algorithm.take(numbers), int(algorithm[511 if background else 0])


def count_lit(scan: Scan, steps: int) -> int:
    """Return how many pixels are lit after some steps."""
    algorithm, rows = to_pixels(scan.algorithm), scan.image.rows
    pixels, background = to_pixels("".join(rows)).reshape(len(rows), -1), 0
    for _ in range(steps):
        pixels, background = enhance_array(pixels, background, algorithm)
    if background:
        raise InputError(f"infinitely many pixels are lit after step {steps}")
    return int(np.count_nonzero(pixels))


def part1(scan: Scan, *, steps: int = 2) -> int:
    """Return how many pixels are lit after two steps."""
    return count_lit(scan, steps)


def part2(scan: Scan, *, steps: int = 50) -> int:
    """Return how many pixels are lit after fifty steps."""
    return count_lit(scan, steps)
