r"""Count the arrangements as paths through a table of groups and spare springs.

With a working spring appended to the row, an arrangement is a sequence of two moves:
lay the next group and one working spring after it, or lay one spare working spring.
Every arrangement has the same number of spare springs, the slack
$s = n + 1 - \sum (\text{size} + 1)$ for a row of $n$. The state is the number of groups
laid and the number of spares used, which together fix the position in the row. The
number of ways to reach each state is carried forward a group at a time, in one list.

**Cost.** $O(gs)$ states and $O(n)$ memory for a record of $g$ groups. A state that can
be reached costs an addition and a scan of one group's length.
"""

from advent.year2023.day12 import Record, unfold


def slack(record: Record) -> int:
    """Return the number of springs left over when the groups are packed tightly."""
    return len(record.springs) + 1 - sum(record.groups) - len(record.groups)


def lay_group(springs: str, start: int, size: int, ways: list[int]) -> list[int]:
    """Return the ways to have laid one more group, by the number of spares used.

    `ways` has the same counts for the groups before it, and `start` is where this
    group begins if no spares are used.
    """
    laid = [0] * len(ways)
    waiting = 0  # ways to reach position `at` with this group still to lay
    for at, arriving in enumerate(ways, start):
        waiting += arriving
        if waiting and (spring := springs[at]) != ".":
            if springs[at + size] != "#" and "." not in springs[at : at + size]:
                laid[at - start] = waiting
            if spring == "#":
                waiting = 0  # A damaged spring can't be passed over as a spare.
    return laid


def arrangements(record: Record) -> int:
    """Return the number of ways to fill in a record's unknown springs."""
    spares = slack(record)
    if spares < 0:
        return 0
    springs, start, ways = record.springs + ".", 0, [1] + [0] * spares
    for size in record.groups:
        ways = lay_group(springs, start, size, ways)
        start += size + 1
    last_damaged = springs.rfind("#")
    return sum(count for at, count in enumerate(ways, start) if at > last_damaged)


def part1(records: list[Record]) -> int:
    """Return the total number of arrangements."""
    return sum(map(arrangements, records))


def part2(records: list[Record], *, copies: int = 5) -> int:
    """Return the total number of arrangements of the unfolded records."""
    return sum(arrangements(unfold(record, copies)) for record in records)
