"""Whether each pair counts, and how many have so far."""

from collections.abc import Callable, Iterator

from advent.toolkit.steps import Step
from advent.year2022.day04 import Range, part1, part2

Pairs = list[tuple[Range, Range]]


def show_pairs(pairs: Pairs, part: Callable[[Pairs], int], test: str) -> Iterator[Step]:
    """Yield a part's verdict on each pair alone."""
    total = 0
    for number, (a, b) in enumerate(pairs, 1):
        total += (counts := part([(a, b)]))
        title = f"Line {number}: {a.first}-{a.last},{b.first}-{b.last}"
        yield Step(title, {test: "yes" if counts else "no", "so far": total})


def show_part1(pairs: Pairs) -> Iterator[Step]:
    """Yield whether one range of each pair contains the other."""
    return show_pairs(pairs, part1, "one contains the other")


def show_part2(pairs: Pairs) -> Iterator[Step]:
    """Yield whether each pair overlaps."""
    return show_pairs(pairs, part2, "they overlap")
