r"""Sort the ratings, then count the chains that end at each one.

Ratings rise along a chain, so the only chain with every adapter is the sorted list,
from 0 to three above the greatest. Part one tallies its steps. For part two, the
number of chains from the outlet to a rating $r$ is

$$
W_r = W_{r-1} + W_{r-2} + W_{r-3},
$$

with $W_0 = 1$, and $W_r = 0$ wherever there is no adapter.

**Input.** Up to 10,000 ratings, which must form one chain. Steps of 2 are allowed.

**Cost.** $O(n \log n)$ for the sort, then $O(n)$ additions, for $n$ adapters.
"""

from collections import Counter
from itertools import pairwise

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MAX_ADAPTERS = 10_000


def parse(text: str) -> list[int]:
    """Return the full chain of ratings, from the outlet to the device."""
    ratings = [line.ints(r"(\d+)", "a rating like 12")[0] for line in read_lines(text)]
    if len(ratings) > MAX_ADAPTERS:
        raise InputError(f"there are over {MAX_ADAPTERS:,} adapters")
    chain = [0, *sorted(ratings), max(ratings) + 3]
    for low, high in pairwise(chain):
        if not 1 <= high - low <= 3:
            raise InputError(f"the chain can't step from {low} to {high} jolts")
    return chain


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
