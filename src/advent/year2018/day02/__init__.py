r"""Tally the letters of each ID, and match IDs by leaving out one column at a time.

Part one reduces an ID to the set of its letter counts, and multiplies the number of
sets that hold 2 by the number that hold 3. In part two, distinct IDs differ only in
column $c$ exactly when they are equal without it, so a count of the shortened IDs for
each $c$ finds the pair with no comparison of every two.

**Input.** Lower-case IDs of one length, at most 1,000 letters. Part two needs a pair
that differs in one place, and refuses several that give different answers.

**Cost.** For $n$ IDs of $k$ letters, part one takes $O(nk)$ time. Part two makes $nk$
strings, in $O(nk^2)$ time and $O(nk)$ memory when there is one pair.
"""

from collections import Counter
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import parse_grid, read_lines

MAX_LENGTH = 1_000


def parse(text: str) -> list[str]:
    """Return the box IDs."""
    ids = parse_grid(read_lines(text), ascii_lowercase)
    if len(ids[0]) > MAX_LENGTH:
        raise InputError(f"an ID may have at most {MAX_LENGTH:,} letters")
    return ids


def letter_counts(box_id: str) -> set[int]:
    """Return the numbers of times that the letters of an ID occur."""
    return set(Counter(box_id).values())


def shared_without(ids: list[str], column: int) -> set[str]:
    """Return the strings that two different IDs both become without a column."""
    rests = Counter(box_id[:column] + box_id[column + 1 :] for box_id in set(ids))
    return {rest for rest, count in rests.items() if count > 1}


def part1(ids: list[str]) -> int:
    """Return the IDs with a letter twice, times the IDs with a letter three times."""
    counts = [letter_counts(box_id) for box_id in ids]
    return sum(2 in found for found in counts) * sum(3 in found for found in counts)


def part2(ids: list[str]) -> str:
    """Return the common letters of the two IDs that differ in one place."""
    columns = range(len(ids[0]))
    common = {rest for column in columns for rest in shared_without(ids, column)}
    if len(common) != 1:
        found = "several pairs of" if common else "no two"
        raise InputError(f"{found} IDs differ in exactly one place")
    return common.pop()
