"""The number of arrangements of each record."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2023.day12 import Record, count_with_cache, unfold


def show_part2(records: list[Record], *, copies: int) -> Iterator[Step]:
    """Yield each record as it is written, with its count once it is unfolded."""
    total = 0
    for record in records:
        total += (ways := count_with_cache(unfold(record, copies)))
        title = f"{record.springs} {','.join(map(str, record.groups))}"
        yield Step(title, {"arrangements": ways, "so far": total})


def show_part1(records: list[Record]) -> Iterator[Step]:
    """Yield each record with its count."""
    return show_part2(records, copies=1)
