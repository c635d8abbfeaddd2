r"""Read the grid as one string, in which every direction is a fixed stride.

With the line breaks kept, a row takes $p$ characters, one more than its width. A step
right, down-left, down or down-right then adds $1$, $p - 1$, $p$ or $p + 1$ to an index.
Part one slices the text by each stride from each offset, and counts the word both ways
round. Part two reads the ends of both diagonals through each `A`. A line of letters
that crosses a side of the grid picks up a line break, and so matches nothing.

**Input.** A rectangle of the letters `XMAS`, with `.` allowed for any other letter.

**Cost.** Linear in the number of letters.
"""

from typing import NamedTuple

from advent.toolkit.parsing import parse_grid, read_lines


class WordSearch(NamedTuple):
    """The rows with line breaks between them, and the distance from row to row."""

    text: str
    pitch: int


def parse(text: str) -> WordSearch:
    """Return the grid as one string."""
    rows = parse_grid(read_lines(text), "XMAS.")
    return WordSearch("\n".join(rows), pitch=len(rows[0]) + 1)


def lines(search: WordSearch) -> list[str]:
    """Return slices that hold every row, column and diagonal once."""
    text, pitch = search
    strides = 1, pitch - 1, pitch, pitch + 1
    return [text[start::stride] for stride in strides for start in range(stride)]


def crosses(search: WordSearch) -> list[int]:
    """Return the index of the A in the middle of each cross."""
    text, pitch = search
    falling, rising = pitch + 1, pitch - 1
    return [
        middle
        for middle in range(falling, len(text) - falling)
        if text[middle] == "A"
        and text[middle - falling] + text[middle + falling] in ("MS", "SM")
        and text[middle - rising] + text[middle + rising] in ("MS", "SM")
    ]


def part1(search: WordSearch) -> int:
    """Return how often XMAS appears, in any of the eight directions."""
    return sum(line.count("XMAS") + line.count("SAMX") for line in lines(search))


def part2(search: WordSearch) -> int:
    """Return the number of places where two diagonal copies of MAS cross."""
    return len(crosses(search))
