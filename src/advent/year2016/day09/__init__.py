r"""Add up what each marker does to the length, without producing any output.

Expanding a marker that is $w$ characters wide, and repeats $n$ characters $t$ times,
lengthens the text by $(t - 1)n - w$. Part one sums that over the markers that no
expanded marker covers. Part two sums it over all of them, each multiplied by the
product of the $t$ of the markers around it, which a stack keeps.

That needs spans to nest: a marker that starts in another's span must have its own span
end there too. The puzzle doesn't promise this. Where it fails, part two measures the
copies of a span in turn, and hands any unfinished marker on from each to the next.

**Input.** One line of capitals and markers, in which spaces are ignored. No marker that
is expanded may reach past the end. Numbers, and products of nested repeats, have at
most 100 digits. Spans that don't nest can expand for ever, so they are followed only to
a depth of 100, and for ten million steps of about a character each.

**Cost.** Linear in the length of the compressed text if spans nest, at any depth.
"""

import re
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_line

MARKER = re.compile(r"\((\d{1,100})x(\d{1,100})\)")
PAST_THE_END = "a marker reaches past the end (is this all of the input?)"
MAX_COPIES = 10**100 - 1
MAX_DEPTH = 100
MAX_STEPS = 10_000_000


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
    """The compressed text, and its markers from left to right."""

    text: str
    markers: list[Marker]

    @property
    def length(self) -> int:
        """The number of characters before anything is expanded."""
        return len(self.text)


def parse(text: str) -> File:
    """Return the text without spaces, and everything in it that looks like a marker."""
    number, spaced = read_line(text)
    line = Line(number, "".join(spaced.split()))
    line.match(r"((?:[A-Z]|\(\d+x\d+\))+)", "capitals and markers like '(4x2)'")
    markers = [
        Marker(found.start(), len(found[0]), int(found[1]), int(found[2]))
        for found in MARKER.finditer(line.text)
    ]
    return File(line.text, markers)


def part1(file: File) -> int:
    """Return the decompressed length, if markers inside a span are plain text."""
    length, resume = file.length, 0
    for marker in file.markers:
        if marker.start >= resume:
            length += marker.growth
            resume = marker.end
    if resume > file.length:
        raise InputError(PAST_THE_END)
    return length


def count_copies(file: File) -> list[int] | None:
    """Return how many copies of each marker are made, or None if spans don't nest."""
    counts = []
    around = [(file.length, 1)]  # each open span's end, and the copies made of it
    for marker in file.markers:
        while around[-1][0] <= marker.start:
            around.pop()
        end, copies = around[-1]
        if marker.end > end:
            return None
        if copies * marker.times > MAX_COPIES:
            raise InputError("nested repeats multiply to more than 100 digits")
        counts.append(copies)
        around.append((marker.end, copies * marker.times))
    return counts


class Expander:
    """Measures texts whose markers may reach out of the spans that hold them."""

    def __init__(self) -> None:
        self.steps = 0

    def measure(self, text: str, depth: int = 0) -> tuple[int, str]:
        """Return the length of what can be expanded, and the unfinished remainder."""
        length = place = 0
        self.spend(len(text), depth)
        while found := MARKER.search(text, place):
            length += found.start() - place
            place = found.end() + int(found[1])
            if place > len(text):
                return length, text[found.start() :]
            added, rest = self.repeat(text[found.end() : place], int(found[2]), depth)
            length += added
            if length > MAX_COPIES:
                raise InputError("the length has more than 100 digits")
            if rest:
                text, place = rest + text[place:], 0
                self.spend(len(text), depth)
        # A span can also end between the brackets of a marker.
        opening = text.rfind("(", place)
        end = opening if opening >= 0 and ")" not in text[opening:] else len(text)
        return length + end - place, text[end:]

    def repeat(self, span: str, times: int, depth: int) -> tuple[int, str]:
        """Return the same for some copies of a span, each led by the last remainder."""
        length, rest = 0, ""
        for done in range(times):
            before = rest
            added, rest = self.measure(before + span, depth + 1)
            if rest == before:  # Every later copy will go the same way.
                return length + added * (times - done), rest
            length += added
        return length, rest

    def spend(self, characters: int, depth: int) -> None:
        """Count the work of reading a text, and give up if there seems to be no end."""
        self.steps += characters + 10  # Even the shortest text has its overheads.
        if self.steps > MAX_STEPS or depth > MAX_DEPTH:
            raise InputError("markers that reach out of their spans keep on expanding")


def part2(file: File) -> int:
    """Return the decompressed length, if markers inside a span are expanded too."""
    counts = count_copies(file)
    if counts is None:
        length, rest = Expander().measure(file.text)
        if MARKER.match(rest):
            raise InputError(PAST_THE_END)
        return length + len(rest)
    counted = zip(file.markers, counts, strict=True)
    return file.length + sum(marker.growth * copies for marker, copies in counted)
