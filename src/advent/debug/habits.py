"""What the reader's input does without fail, and their program may fairly rely on.

A puzzle's rules allow far more than its inputs ever do: a map that isn't square, a
report of one number. A program that is wrong on those has a fault of no interest, so
a smaller input has to keep the habits of the one that it came from.
"""

import re
from collections.abc import Iterator

MOST_SECTIONS = 3  # More blocks than this are the items of one list.
FEWEST_LINES = 5  # from which to learn a habit
LEAST_SIDE = 4

Measures = dict[tuple[int, str], int]  # by section and by name


def blocks_of(text: str) -> list[list[str]]:
    """Return the runs of lines between the blank ones."""
    return [block.split("\n") for block in text.strip("\n").split("\n\n")]


def is_rectangle(rows: list[str]) -> bool:
    """Return whether some lines are rows of one length, with no words in them."""
    return len(set(map(len, rows))) == 1 and not re.search("[ ,]", "".join(rows))


def is_map(rows: list[str]) -> bool:
    """Return whether some lines are a map, and not a list of codes of one length."""
    sides = len(rows), len(rows[0])
    return is_rectangle(rows) and FEWEST_LINES <= min(sides) >= max(sides) / 4


def measure_map(rows: list[str]) -> Iterator[tuple[str, int]]:
    """Yield the measures of a map."""
    border = {*rows[0], *rows[-1], *(row[0] + row[-1] for row in rows)}
    yield "rectangle", is_rectangle(rows)
    yield "side", min(len(rows), len(rows[0]), LEAST_SIDE)
    yield "square", len(rows) == len(rows[0])
    yield "walled", set("".join(border)) == {"#"}


def measure_list(lines: list[str]) -> Iterator[tuple[str, int]]:
    """Yield the measures of a list of items."""
    yield "length", min(map(len, lines))
    yield "words", min(len(re.findall(r"\w+", line)) for line in lines)


class Habits:
    """Judges whether a smaller input keeps an original's habits."""

    def __init__(self, original: str) -> None:
        blocks = blocks_of(original)
        self.is_list = len(blocks) > MOST_SECTIONS
        self.maps = {n for n, b in enumerate(blocks) if is_map(b) and not self.is_list}
        self.known = {
            n for n, b in enumerate(blocks) if self.is_list or len(b) >= FEWEST_LINES
        }
        self.least = self.measure(original)

    def measure(self, text: str) -> Measures:
        """Return an input's measures, for the sections that the original has."""
        blocks, measures = blocks_of(text), Measures()
        if self.is_list:
            measures[0, "block"] = min(map(len, blocks))
            blocks = [[line for block in blocks for line in block]]
        for n, lines in enumerate(blocks):
            if n in self.known:
                found = measure_map(lines) if n in self.maps else measure_list(lines)
                measures |= {(n, name): value for name, value in found}
        return measures

    def admits(self, text: str) -> bool:
        """Return whether an input reaches the original's least in every measure."""
        measures = self.measure(text)
        return all(measures.get(key, 0) >= least for key, least in self.least.items())
