"""Enhance a finite rectangle, and keep one more pixel for the infinite rest.

Everything outside the rectangle has one colour, the background. A step surrounds the
rectangle with two rings of it, and looks up every 3 by 3 window that fits, so the
result is one pixel larger on every side. The new background is entry 0 of the algorithm
if the old one was dark, and entry 511 if it was lit.

**Cost.** $O(s(w + s)(h + s))$ time for $s$ steps on $w$ by $h$ pixels, and memory for
the final image.
"""

from typing import NamedTuple

from advent.toolkit.errors import InputError


class Image(NamedTuple):
    """A rectangle of pixels, and the one colour of all the pixels outside it."""

    rows: list[str]
    background: str


class Scan(NamedTuple):
    """The enhancement algorithm, and the image to start from."""

    algorithm: str
    image: Image


def parse(text: str) -> Scan:
    """Return the algorithm, and the image on its dark background."""
    algorithm, image = text.split("\n\n")
    return Scan(algorithm.replace("\n", ""), Image(image.splitlines(), "."))


def to_index(window: str) -> int:
    """Return the number that nine pixels spell in binary."""
    return int(window.replace(".", "0").replace("#", "1"), 2)


def padded(image: Image) -> list[str]:
    """Return an image's rows, inside two rings of its background."""
    side = image.background * 2
    blank = [image.background * len(image.rows[0])] * 2
    return [side + row + side for row in blank + image.rows + blank]


def enhance(image: Image, algorithm: str) -> Image:
    """Return the whole infinite image after one step."""
    old, new = padded(image), []
    for y in range(len(old) - 2):
        above, row, below = old[y : y + 3]
        pixels = ""
        for x in range(len(row) - 2):
            window = above[x : x + 3] + row[x : x + 3] + below[x : x + 3]
            pixels += algorithm[to_index(window)]
        new.append(pixels)
    return Image(new, algorithm[to_index(image.background * 9)])


def part1(scan: Scan, *, steps: int = 2) -> int:
    """Return how many pixels are lit after enhancing the image."""
    algorithm, image = scan
    for _ in range(steps):
        image = enhance(image, algorithm)
    if image.background == "#":
        raise InputError(f"infinitely many pixels are lit after step {steps}")
    return sum(row.count("#") for row in image.rows)


def part2(scan: Scan, *, steps: int = 50) -> int:
    """Return how many pixels are lit after many more steps."""
    return part1(scan, steps=steps)
