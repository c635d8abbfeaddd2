"""Count the subsets for every volume up to the target, a container at a time.

This is the counting form of subset sum. A container of size $c$ adds the count for
volume $v - c$ to the count for $v$, with $v$ descending so that it is used only once.
Part two runs the same loops, but keeps for each volume the size of its smallest subsets
and how many of those there are.

**Input.** Positive sizes, which may repeat. The number of containers times the target
is at most a million. If no subset fits, part one is 0 and part two is refused.

**Cost.** $O(nv)$ additions and $O(v)$ counts, for $n$ containers and $v$ litres.
"""

from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MAX_UPDATES = 1_000_000


class Smallest(NamedTuple):
    """The fewest containers that hold some volume, and the ways to choose that few."""

    containers: int
    ways: int


def parse(text: str) -> list[int]:
    """Return the size of each container."""
    expected = "a container's size, from 1 up"
    return [line.ints(r"([1-9]\d*)", expected)[0] for line in read_lines(text)]


def check_effort(sizes: list[int], litres: int) -> None:
    """Refuse a table that would take too long to fill."""
    if len(sizes) * litres > MAX_UPDATES:
        raise InputError(f"containers times litres may be {MAX_UPDATES:,} at most")


def count_ways(sizes: list[int], litres: int) -> list[int]:
    """Return how many subsets hold each volume from 0 to `litres`."""
    check_effort(sizes, litres)
    ways = [1] + [0] * litres
    for size in sizes:
        for volume in reversed(range(size, litres + 1)):
            ways[volume] += ways[volume - size]
    return ways


def count_smallest(sizes: list[int], litres: int) -> dict[int, Smallest]:
    """Return the smallest subsets of each volume that can be made, up to `litres`."""
    check_effort(sizes, litres)
    best = {0: Smallest(containers=0, ways=1)}
    for size in sizes:
        for volume in reversed(range(size, litres + 1)):
            if rest := best.get(volume - size):
                old, new = best.get(volume), Smallest(rest.containers + 1, rest.ways)
                if old is None or new.containers < old.containers:
                    best[volume] = new
                elif new.containers == old.containers:
                    best[volume] = Smallest(old.containers, old.ways + new.ways)
    return best


def part1(sizes: list[int], *, litres: int = 150) -> int:
    """Return the number of subsets that hold exactly the given volume."""
    return count_ways(sizes, litres)[litres]


def part2(sizes: list[int], *, litres: int = 150) -> int:
    """Return how many of those subsets have the fewest containers."""
    best = count_smallest(sizes, litres)
    if litres not in best:
        raise InputError(f"no choice of containers holds exactly {litres} litres")
    return best[litres].ways
