"""Slide a window along the stream, until a set of its letters is as large as it is.

The answer is the index just past the first such window, which is 4 letters wide in
part one and 14 in part two. A stream may have no such window, and then has no answer.

**Cost.** $O(nk)$ time and $O(k)$ extra memory, for $n$ letters and a window of $k$.
"""

from advent.toolkit.errors import InputError


def parse(text: str) -> str:
    """Return the stream of letters."""
    return text.strip()


def marker_end(stream: str, size: int) -> int:
    """Return how many letters have been read when the last `size` first all differ."""
    for end in range(size, len(stream) + 1):
        if len(set(stream[end - size : end])) == size:
            return end
    raise InputError(f"the stream never has {size} different letters in a row")


def part1(stream: str) -> int:
    """Return where the first start-of-packet marker ends."""
    return marker_end(stream, 4)


def part2(stream: str) -> int:
    """Return where the first start-of-message marker ends."""
    return marker_end(stream, 14)
