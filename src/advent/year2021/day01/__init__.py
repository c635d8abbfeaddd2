r"""Compare each depth with the one before, and then with the one three before.

The sums of $k$ depths that start at $i$ and at $i + 1$ differ by $d_{i+k} - d_i$, so
the later sum is the greater exactly when $d_{i+k} > d_i$. Part two has $k = 3$.

**Cost.** $O(n)$ time and memory for $n$ depths.
"""

from itertools import pairwise


def parse(text: str) -> list[int]:
    """Return the depths in order."""
    return [int(line) for line in text.splitlines()]


def part1(depths: list[int]) -> int:
    """Return how many depths exceed the one before."""
    return sum(after > before for before, after in pairwise(depths))


def count_rises(depths: list[int], window: int) -> int:
    """Return how often the sum of `window` depths grows as it slides along by one."""
    pairs = zip(depths, depths[window:], strict=False)
    return sum(entering > leaving for leaving, entering in pairs)


def part2(depths: list[int]) -> int:
    """Return how many sums of three depths exceed the sum before."""
    return count_rises(depths, 3)
