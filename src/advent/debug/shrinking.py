"""Cut an input down while it still shows a fault: delta debugging.

Each kind of cut takes a text and a test, and returns the smallest text that it found
to pass. They are repeated, from the coarsest to the finest, until none helps.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from random import Random
from typing import TypeVar

from advent.debug.habits import Habits, blocks_of, is_map, is_rectangle

Item = TypeVar("Item")
Test = Callable[[str], bool]

SMALL_ENOUGH = 600
LONG_LINE = 80
MANY_LINES = 40


def chunk_sizes(count: int) -> Iterator[int]:
    """Yield how many items to drop at once. Multiples of 6 keep pairs and threes whole.

    >>> list(chunk_sizes(100))
    [48, 24, 12, 6, 3, 2, 1]
    """
    while (count := count // 2) > 3:
        yield count - count % 6 or count
    yield from (3, 2, 1)


def fewest(items: Sequence[Item], passes: Callable[[list[Item]], bool]) -> list[Item]:
    """Return the items that are left when no run of them can be dropped.

    >>> fewest(range(100), lambda kept: 17 in kept and 60 in kept)
    [17, 60]
    """
    kept = list(items)
    for size in chunk_sizes(len(kept)):
        start = 0
        while start < len(kept):
            rest = kept[:start] + kept[start + size :]
            if rest and passes(rest):
                kept = rest
            else:
                start += size
    return kept


def cut(items: Sequence[Item], join: Callable[[list[Item]], str], test: Test) -> str:
    """Return the text that the fewest items make."""
    return join(fewest(items, lambda kept: test(join(kept))))


def drop_blocks(text: str, test: Test) -> str:
    """Drop runs of lines that blank lines set apart."""
    return cut(text.split("\n\n"), "\n\n".join, test)


def drop_lines(text: str, test: Test) -> str:
    """Drop lines, but never the blank one between two blocks."""
    lines = text.split("\n")

    def join(numbers: list[int]) -> str:
        kept = set(numbers)
        left = "\n".join(line for n, line in enumerate(lines) if n in kept or not line)
        return re.sub("\n{3,}", "\n\n", left).strip("\n")

    return cut([n for n, line in enumerate(lines) if line], join, test)


def drop_alike_lines(text: str, test: Test) -> str:
    """Drop lines that sort together, such as one day's entries in a shuffled log."""
    lines = text.split("\n")
    while len(lines) > MANY_LINES and all(lines):
        ranked = sorted(lines)
        # The nudge looks for a cut that falls between two groups.
        for share, order, nudge in product((2, 4, 8), (1, -1), range(8)):
            gone = set(ranked[::order][: len(lines) // share + nudge])
            rest = [line for line in lines if line not in gone]
            if test("\n".join(rest)):
                lines = rest
                break
        else:
            break
    return "\n".join(lines)


def crop_square(rows: list[str], test: Test) -> str:
    """Drop as many rows as columns. A run may go round the edge, to keep the middle."""

    def without(line: Sequence[Item], start: int, size: int) -> list[Item]:
        return [*line[max(0, start + size - len(line)) : start], *line[start + size :]]

    random = Random(0)
    for size in chunk_sizes(len(rows)):
        while len(rows) > size:
            starts = range(0, len(rows), (size + 1) // 2)
            corners = list(product(starts, starts))
            for x, y in random.sample(corners, min(len(corners), 8 * len(starts))):
                rest = [
                    "".join(without(row, x, size)) for row in without(rows, y, size)
                ]
                if test("\n".join(rest)):
                    rows = rest
                    break
            else:
                break
    return "\n".join(rows)


def crop_rectangle(rows: list[str], test: Test) -> str:
    """Drop the columns of a map, and its rows with them if it is square."""
    if len(rows) == len(rows[0]):
        rows = crop_square(rows, test).split("\n")
    return cut(
        list(zip(*rows, strict=True)),
        lambda columns: "\n".join(map("".join, zip(*columns, strict=True))),
        test,
    )


def within(pieces: list[str], index: int, separator: str, test: Test) -> Test:
    """Return a test of one piece of a text, with the others as they are."""
    return lambda new: test(
        separator.join([*pieces[:index], new, *pieces[index + 1 :]])
    )


def crop_maps(text: str, test: Test) -> str:
    """Crop each block that is a map."""
    blocks = text.split("\n\n")
    for n, rows in enumerate(blocks_of(text)):
        if len(rows) > 1 and is_rectangle(rows) and (len(blocks) < 4 or is_map(rows)):
            blocks[n] = crop_rectangle(rows, within(blocks, n, "\n\n", test))
    return "\n\n".join(blocks)


def drop_names(text: str, test: Test) -> str:
    """Drop a node of a graph: its own line, and its place in other lines' lists."""
    lines = text.split("\n")
    counts = Counter(word for line in lines for word in set(re.findall(r"\w+", line)))
    names = sorted(
        word for word, count in counts.items() if 1 < count <= len(lines) / 2
    )

    def join(kept: list[str]) -> str:
        if not (gone := "|".join(sorted(set(names) - set(kept)))):
            return text
        listed = re.sub(rf", ?(?:{gone})\b|\b(?:{gone}), ?", "", text)
        return re.sub(rf"(?m)^.*\b(?:{gone})\b.*\n?", "", listed).strip("\n")

    return cut(names, join, test) if "," in text and len(names) < 2000 else text


def drop_words(text: str, test: Test) -> str:
    """Drop the items of each line's lists, and then its words."""
    lines = text.split("\n")
    for separator, n in product(("; ", ", ", ",", " -> ", " "), range(len(lines))):
        words = lines[n].split(separator)
        lines[n] = cut(words, separator.join, within(lines, n, "\n", test))
    return "\n".join(lines)


def drop_characters(text: str, test: Test) -> str:
    """Drop characters from lines that are one word, or long and not just numbers."""
    lines = text.split("\n")
    for n, line in enumerate(lines):
        is_long = len(line) > LONG_LINE and re.search(r"[^-\d, ]", line)
        if is_long or not re.search("[ ,]", line):
            lines[n] = cut(line, "".join, within(lines, n, "\n", test))
    return "\n".join(lines)


CUTS = (
    drop_blocks,
    crop_maps,
    drop_alike_lines,
    drop_lines,
    drop_names,
    drop_words,
    drop_characters,
)


def shrink(text: str, fails: Test) -> str:
    """Return a smaller text that still fails.

    It keeps the original's habits, unless those leave it too large to read.
    """
    habits, verdicts = Habits(text), dict[int, bool]()

    def fails_once(candidate: str) -> bool:
        if (key := hash(candidate)) not in verdicts:  # The texts would fill memory.
            verdicts[key] = bool(candidate) and fails(candidate + "\n")
        return verdicts[key]

    def fails_as_usual(candidate: str) -> bool:
        return habits.admits(candidate) and fails_once(candidate)

    text = text.strip("\n")
    for test in fails_as_usual, fails_once:
        before = ""
        while text != before:
            before = text
            for kind in CUTS:
                text = kind(text, test)
        if len(text) < SMALL_ENOUGH:
            break
    return text + "\n"
