"""The partner that each entry needs, and the entries that make the sum."""

from collections import Counter
from collections.abc import Iterator
from math import prod

from advent.toolkit.steps import Step
from advent.year2020.day01 import TARGET, find_entries


def found(entries: list[int], size: int) -> Step:
    """Return the entries that add up to the target, with their product."""
    chosen = find_entries(entries, size)
    return Step(f"{' + '.join(map(str, chosen))} = {TARGET}", {"product": prod(chosen)})


def show_part1(entries: list[int]) -> Iterator[Step]:
    """Yield each entry with the partner that it needs, and then the pair."""
    counts = Counter(entries)
    for entry in entries:
        partner = TARGET - entry
        is_listed = counts[partner] > (partner == entry)
        yield Step(f"Entry {entry}", {"needs": partner, "on another line": is_listed})
    yield found(entries, 2)


def show_part2(entries: list[int]) -> Iterator[Step]:
    """Yield the three entries, smallest first."""
    yield found(sorted(entries), 3)
