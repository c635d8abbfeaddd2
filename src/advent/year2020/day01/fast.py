"""Look up the last term of a sum instead of searching for it.

One pass with a set of earlier entries finds every pair with a given total. A triple is
its smallest entry $x$, which is at most a third of 2020, and a pair of later entries
with the total $2020 - x$. Choices whose products differ are refused.

**Cost.** $O(n)$ for the pairs and $O(n^2)$ for the triples, after one sort.
"""

from collections.abc import Iterable, Iterator
from math import prod

from advent.toolkit.errors import InputError
from advent.year2020.day01 import TARGET


def pairs(entries: list[int], total: int) -> Iterator[tuple[int, int]]:
    """Yield the pairs of entries that add up to a total."""
    seen = set()
    for entry in entries:
        if total - entry in seen:
            yield total - entry, entry
        seen.add(entry)


def triples(entries: list[int], total: int) -> Iterator[tuple[int, int, int]]:
    """Yield the triples of sorted entries that add up to a total."""
    for index, smallest in enumerate(entries):
        if 3 * smallest > total:
            break
        for middle, largest in pairs(entries[index + 1 :], total - smallest):
            yield smallest, middle, largest


def only_product(choices: Iterable[tuple[int, ...]]) -> int:
    """Return the product that every choice of entries agrees on."""
    products = set(map(prod, choices))
    if len(products) != 1:
        found = len(products)
        raise InputError(f"expected one way to add up to {TARGET}, found {found}")
    return products.pop()


def part1(entries: list[int]) -> int:
    """Return the product of the two entries that add up to 2020."""
    return only_product(pairs(entries, TARGET))


def part2(entries: list[int]) -> int:
    """Return the product of the three entries that add up to 2020."""
    return only_product(triples(sorted(entries), TARGET))
