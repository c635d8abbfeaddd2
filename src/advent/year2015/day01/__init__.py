r"""Turn brackets into steps of one floor, and keep a running total.

An opening bracket is $+1$ and a closing one is $-1$. Part one is the sum of all the
steps. Part two lists the sums of the first $0, 1, 2, \dots$ steps, and returns the
index of the first $-1$.

**Input.** One line of round brackets, which needn't be balanced. Part two refuses a
line that never leads below floor 0.

**Cost.** $O(n)$ time and memory for $n$ brackets.
"""

from itertools import accumulate

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line


def parse(text: str) -> list[int]:
    """Return 1 for each step up, and -1 for each step down."""
    [brackets] = read_line(text).match(r"([()]+)", "only the characters ( and )")
    return [1 if bracket == "(" else -1 for bracket in brackets]


def part1(steps: list[int]) -> int:
    """Return the floor after the last step."""
    return sum(steps)


def floors(steps: list[int]) -> list[int]:
    """Return the floor at the start, and then after each step."""
    return list(accumulate(steps, initial=0))


def part2(steps: list[int]) -> int:
    """Return the position, counting from 1, of the first step to reach floor -1."""
    visited = floors(steps)
    if -1 not in visited:
        raise InputError("these brackets never lead to the basement")
    return visited.index(-1)
