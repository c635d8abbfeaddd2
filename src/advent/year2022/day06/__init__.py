"""Track the longest run of distinct letters that ends at each position.

A dictionary holds the place where each letter last occurred. When a letter recurs
inside the current run, the run restarts just after that earlier copy. The answer is
the first position at which the run is as long as the marker: 4 letters in part one,
and 14 in part two.

**Input.** One line of lower-case letters. A part whose marker never occurs is refused.

**Cost.** $O(n)$ time for $n$ letters, whatever the marker's length, and one dictionary
entry for each letter of the alphabet.
"""

from collections.abc import Iterator

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line


def parse(text: str) -> str:
    """Return the stream of letters."""
    [stream] = read_line(text).match(r"([a-z]+)", "lower-case letters only")
    return stream


def run_lengths(stream: str) -> Iterator[int]:
    """Yield, for each letter, the length of the longest distinct run ending there."""
    last_seen: dict[str, int] = {}
    start = 0
    for index, letter in enumerate(stream):
        if last_seen.get(letter, -1) >= start:
            start = last_seen[letter] + 1
        last_seen[letter] = index
        yield index - start + 1


def marker_end(stream: str, size: int) -> int:
    """Return how many letters have been read when the last `size` first all differ."""
    for read, length in enumerate(run_lengths(stream), 1):
        if length >= size:
            return read
    raise InputError(f"the stream never has {size} different letters in a row")


def part1(stream: str) -> int:
    """Return where the first marker of 4 letters ends."""
    return marker_end(stream, 4)


def part2(stream: str) -> int:
    """Return where the first marker of 14 letters ends."""
    return marker_end(stream, 14)
