"""Read the grid as one string, in which every direction is a fixed stride.

With the line breaks kept, a row takes $p$ characters, one more than its width. A step
right, down-left, down or down-right then adds $1$, $p - 1$, $p$ or $p + 1$ to an index.
A line of letters that crosses a side of the grid picks up a line break, and so matches
nothing.
"""

from typing import NamedTuple


class WordSearch(NamedTuple):
    """The rows with line breaks between them, and the distance from row to row."""

    text: str
    pitch: int


def parse(text: str) -> WordSearch:
    """Return the grid as one string."""
    rows = text.splitlines()
    return WordSearch("\n".join(rows), pitch=len(rows[0]) + 1)


def lines(search: WordSearch) -> list[str]:
    """Return slices that hold every row, column and diagonal once."""
    text, pitch = search
    strides = 1, pitch - 1, pitch, pitch + 1
    return [text[start::stride] for stride in strides for start in range(stride)]


def part1(search: WordSearch) -> int:
    """Return how often XMAS appears."""
    return sum(line.count("XMAS") + line.count("SAMX") for line in lines(search))


def part2(search: WordSearch) -> int:
    """Return how often an X-MAS appears."""
    text, pitch = search
    down_right, down_left = pitch + 1, pitch - 1
    return sum(
        text[middle - down_right] + text[middle + down_right] in ("MS", "SM")
        and text[middle - down_left] + text[middle + down_left] in ("MS", "SM")
        for middle in range(down_right, len(text) - down_right)
        if text[middle] == "A"
    )
