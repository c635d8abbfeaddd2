r"""Sort the ratings, then count the chains that end at each one.

Ratings rise along a chain, so the only chain with every adapter is the sorted list,
from 0 to three above the greatest. Part one tallies its steps. For part two, the
number of chains from the outlet to a rating $r$ is

$$
W_r = W_{r-1} + W_{r-2} + W_{r-3},
$$

with $W_0 = 1$, and $W_r = 0$ wherever there is no adapter.

**Cost.** $O(n \log n)$ for the sort, then $O(n)$ additions, for $n$ adapters.
"""

from collections import Counter
from itertools import pairwise


def parse(text: str) -> list[int]:
    """Return the full chain of ratings, from the outlet to the device."""
    ratings = sorted(int(line) for line in text.splitlines())
    return [0, *ratings, ratings[-1] + 3]


def part1(chain: list[int]) -> int:
    """Return the number of steps of 1 times the number of steps of 3."""
    steps = Counter(high - low for low, high in pairwise(chain))
    return steps[1] * steps[3]


def count_ways(chain: list[int]) -> dict[int, int]:
    """Return the number of chains from the outlet to each rating."""
    ways = {0: 1}
    for rating in chain[1:]:
        ways[rating] = sum(ways.get(rating - step, 0) for step in (1, 2, 3))
    return ways


def part2(chain: list[int]) -> int:
    """Return the number of chains that reach the device."""
    return count_ways(chain)[chain[-1]]
