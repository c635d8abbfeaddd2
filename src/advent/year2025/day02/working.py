"""The invalid IDs in each range."""

from collections.abc import Callable, Iterator

from advent.toolkit.errors import InputError
from advent.toolkit.steps import Step
from advent.year2025.day02 import is_doubled, is_repeated

MAX_LISTED = 25_000_000


def show_ranges(ranges: list[range], invalid: Callable[[str], bool]) -> Iterator[Step]:
    """Yield each range's invalid IDs, without those that an earlier range had."""
    if sum(ids.stop - ids.start for ids in ranges) > MAX_LISTED:
        raise InputError(f"the working can go through {MAX_LISTED:,} IDs at most")
    seen, so_far = set[int](), 0
    for ids in ranges:
        found = [n for n in ids if invalid(str(n)) and n not in seen]
        seen.update(found)
        so_far += sum(found)
        values = {"count": len(found), "sum": sum(found), "so far": so_far}
        yield Step(f"{ids[0]}-{ids[-1]}", values, text=" ".join(map(str, found)))


def show_part1(ranges: list[range]) -> Iterator[Step]:
    """Yield the IDs that are one block written twice."""
    return show_ranges(ranges, is_doubled)


def show_part2(ranges: list[range]) -> Iterator[Step]:
    """Yield the IDs that are one block written twice or more."""
    return show_ranges(ranges, is_repeated)
