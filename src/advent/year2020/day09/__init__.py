r"""Test each number against the window before it, then slide a run along the list.

A number $t$ is valid if the set of the $p$ numbers before it holds some $a$ with
$t - a$ also present and $2a \ne t$. Part two adds each number to the end of a run, and
drops numbers from its front while its sum is over the target. That relies on the
numbers being positive.

**Cost.** $O(np)$ time and $O(n)$ memory, for $n$ numbers and a preamble of $p$.
"""

from collections.abc import Iterator

from advent.toolkit.errors import InputError


def parse(text: str) -> list[int]:
    """Return the numbers in order."""
    return [int(line) for line in text.splitlines()]


def is_pair_sum(target: int, window: set[int]) -> bool:
    """Return whether two different members of a set add up to a target."""
    return any(target - a in window and target - a != a for a in window)


def part1(numbers: list[int], *, preamble: int = 25) -> int:
    """Return the first number that is no sum of two of those just before it."""
    for index in range(preamble, len(numbers)):
        if not is_pair_sum(numbers[index], set(numbers[index - preamble : index])):
            return numbers[index]
    raise InputError(f"no number after the first {preamble} breaks the rule")


def slide(numbers: list[int], target: int) -> Iterator[tuple[int, int, int]]:
    """Yield (start, stop, sum) of the longest run to each stop that isn't too large."""
    start = total = 0
    for stop, number in enumerate(numbers, 1):
        total += number
        while total > target:
            total -= numbers[start]
            start += 1
        yield start, stop, total


def find_run(numbers: list[int], target: int) -> list[int]:
    """Return a run of two or more numbers that adds up to a target."""
    for start, stop, total in slide(numbers, target):
        if total == target and stop - start >= 2:
            return numbers[start:stop]
    raise InputError(f"no run of numbers adds up to {target}")


def part2(numbers: list[int], *, preamble: int = 25) -> int:
    """Return the least plus the greatest of the run that makes the invalid number."""
    run = find_run(numbers, part1(numbers, preamble=preamble))
    return min(run) + max(run)
