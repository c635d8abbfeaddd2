r"""Add up what each marker does to the length, without producing any output.

Expanding a marker that is $w$ characters wide, and repeats $n$ characters $t$ times,
lengthens the text by $(t - 1)n - w$. Part one sums that over the markers that no
expanded marker covers. Part two sums it over all of them, each multiplied by the
product of the $t$ of the markers around it, which a stack keeps.

**Input.** One line of capitals and markers, in which spaces are ignored. No marker that
is expanded may reach past the end. Part two needs spans to nest: a marker that starts
in another's span must have its own span end there too. The puzzle doesn't promise this,
so it is checked. Numbers, and products of nested repeats, have at most 100 digits.

**Cost.** Linear in the length of the compressed text, at any depth of nesting.
"""

import re
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_line

MAX_COPIES = 10**100 - 1


class Marker(NamedTuple):
    """A marker at `text[start:start + width]`, which repeats the next `span`."""

    start: int
    width: int
    span: int
    times: int

    @property
    def end(self) -> int:
        """The position just after the repeated characters."""
        return self.start + self.width + self.span

    @property
    def growth(self) -> int:
        """How much longer the text gets when this marker is expanded."""
        return (self.times - 1) * self.span - self.width


class File(NamedTuple):
    """The length of the compressed text, and its markers from left to right."""

    length: int
    markers: list[Marker]


def parse(text: str) -> File:
    """Return the text's length, and everything in it that looks like a marker."""
    number, spaced = read_line(text)
    line = Line(number, "".join(spaced.split()))
    line.match(r"((?:[A-Z]|\(\d+x\d+\))+)", "capitals and markers like '(4x2)'")
    markers = [
        Marker(found.start(), len(found[0]), int(found[1]), int(found[2]))
        for found in re.finditer(r"\((\d+)x(\d+)\)", line.text)
    ]
    return File(len(line.text), markers)


def part1(file: File) -> int:
    """Return the decompressed length, if markers inside a span are plain text."""
    length, resume = file.length, 0
    for marker in file.markers:
        if marker.start >= resume:
            length += marker.growth
            resume = marker.end
    if resume > file.length:
        raise InputError("a marker reaches past the end (is this all of the input?)")
    return length


def count_copies(file: File) -> list[int]:
    """Return how many copies of each marker are made by the markers around it."""
    counts = []
    around = [(file.length, 1)]  # each open span's end, and the copies made of it
    for marker in file.markers:
        while around[-1][0] <= marker.start:
            around.pop()
        end, copies = around[-1]
        if marker.end > end:
            raise InputError(
                f"the marker at character {marker.start + 1} reaches past the end"
                " of the span or the file that holds it"
            )
        if copies * marker.times > MAX_COPIES:
            raise InputError("nested repeats multiply to more than 100 digits")
        counts.append(copies)
        around.append((marker.end, copies * marker.times))
    return counts


def part2(file: File) -> int:
    """Return the decompressed length, if markers inside a span are expanded too."""
    counted = zip(file.markers, count_copies(file), strict=True)
    return file.length + sum(marker.growth * copies for marker, copies in counted)
