r"""Look up a missing addend in a set, and a missing prefix sum in a dictionary.

A number $t$ is valid if the set of the $p$ numbers before it holds some $a$ with
$t - a$ also present and $2a \ne t$. With $S_i$ for the sum of the first $i$ numbers,
the slice from $i$ to $j$ adds up to $t$ when $S_i = S_j - t$, so one pass that
records the positions of each total finds every such slice.

**Input.** Numbers of either sign are accepted. Some number must be invalid, and for
part two exactly one run of two or more numbers must add up to the first such.

**Cost.** $O(np)$ time and $O(n)$ memory, for $n$ numbers and a preamble of $p$.
"""

from collections.abc import Iterator
from itertools import accumulate, islice

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines


def parse(text: str) -> list[int]:
    """Return the numbers in order."""
    return [line.ints(r"(-?\d+)", "a whole number")[0] for line in read_lines(text)]


def is_pair_sum(target: int, window: set[int]) -> bool:
    """Return whether two different members of a set add up to a target."""
    return any(target - a in window and 2 * a != target for a in window)


def part1(numbers: list[int], *, preamble: int = 25) -> int:
    """Return the first number that is no sum of two of those just before it."""
    for index in range(preamble, len(numbers)):
        if not is_pair_sum(numbers[index], set(numbers[index - preamble : index])):
            return numbers[index]
    raise InputError(f"no number after the first {preamble} breaks the rule")


def find_runs(numbers: list[int], target: int) -> Iterator[list[int]]:
    """Yield every run of two or more numbers that adds up to a target."""
    totals = list(accumulate(numbers, initial=0))
    starts: dict[int, list[int]] = {}
    for stop in range(2, len(totals)):
        starts.setdefault(totals[stop - 2], []).append(stop - 2)
        for start in starts.get(totals[stop] - target, ()):
            yield numbers[start:stop]


def part2(numbers: list[int], *, preamble: int = 25) -> int:
    """Return the least plus the greatest of the run that makes the invalid number."""
    target = part1(numbers, preamble=preamble)
    runs = list(islice(find_runs(numbers, target), 2))
    if len(runs) != 1:
        amount = "more than one" if runs else "no"
        raise InputError(f"{amount} run of numbers adds up to {target}")
    return min(runs[0]) + max(runs[0])
