"""Count the arrangements by recursion on the first spring, with a cache in part two.

With a working spring appended to the row, an arrangement is a sequence of two moves:
lay the next group and one working spring after it, or lay one spare working spring.
Each move leaves a shorter record, and a record's count is the sum of theirs. A record
that can't be satisfied counts 0.

**Cost.** Without the cache, at least a call for each arrangement. With it, $O(ng)$
calls for $n$ springs and $g$ groups, each of which copies the rest of the row. The
recursion is up to $n$ moves deep, and Python's default limit allows about 300.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

Groups = tuple[int, ...]


class Record(NamedTuple):
    """A row of springs, and the sizes of its groups of damaged ones."""

    springs: str
    groups: Groups


def parse(text: str) -> list[Record]:
    """Return the records."""
    records = []
    for line in text.splitlines():
        springs, sizes = line.split()
        records.append(Record(springs, tuple(map(int, sizes.split(",")))))
    return records


def moves(springs: str, groups: Groups) -> Iterator[tuple[str, Groups]]:
    """Yield what is left after a spare, and after a block, where each of them fits."""
    size = groups[0]
    if size + 1 > len(springs):
        return
    if springs[0] != "#":
        yield springs[1:], groups
    if "." not in springs[:size] and springs[size] != "#":
        yield springs[size + 1 :], groups[1:]


def count(springs: str, groups: Groups) -> int:
    """Return the number of arrangements of a row that has its extra dot."""
    if not groups:
        return 0 if "#" in springs else 1
    return sum(count(*rest) for rest in moves(springs, groups))


def part1(records: list[Record]) -> int:
    """Return the total number of arrangements."""
    return sum(count(springs + ".", groups) for springs, groups in records)


def unfold(record: Record, copies: int) -> Record:
    """Return copies of a record as one, with an unknown spring at each join."""
    return Record("?".join([record.springs] * copies), record.groups * copies)


def count_with_cache(record: Record) -> int:
    """Return the number of arrangements, solving each shorter record only once."""

    @cache
    def count(springs: str, groups: Groups) -> int:
        if not groups:
            return 0 if "#" in springs else 1
        return sum(count(*rest) for rest in moves(springs, groups))

    return count(record.springs + ".", record.groups)


def part2(records: list[Record], *, copies: int = 5) -> int:
    """Return the total number of arrangements of the unfolded records."""
    return sum(count_with_cache(unfold(record, copies)) for record in records)
