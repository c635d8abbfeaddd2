r"""Compare neighbouring windows by the two depths that they don't share.

The sums of $k$ depths that start at $i$ and at $i + 1$ differ by $d_{i+k} - d_i$, so
the later sum is the greater exactly when $d_{i+k} > d_i$. Part one has $k = 1$, and
part two has $k = 3$.

**Input.** Two or more whole numbers, one a line. With $k$ or fewer, the count is 0.

**Cost.** $O(n)$ time and memory for $n$ depths, whatever $k$ is.
"""

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines


def parse(text: str) -> list[int]:
    """Return the depths in order."""
    depths = [line.ints(r"(\d+)", "a depth like 140")[0] for line in read_lines(text)]
    if len(depths) < 2:
        raise InputError("there is only one depth (is this the right day's input?)")
    return depths


def count_rises(depths: list[int], window: int) -> int:
    """Return how often the sum of `window` depths grows as it slides along by one."""
    pairs = zip(depths, depths[window:], strict=False)
    return sum(entering > leaving for leaving, entering in pairs)


def part1(depths: list[int]) -> int:
    """Return how many depths exceed the one before."""
    return count_rises(depths, 1)


def part2(depths: list[int]) -> int:
    """Return how many sums of three depths exceed the sum before."""
    return count_rises(depths, 3)
