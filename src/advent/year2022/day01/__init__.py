r"""Add up each block of numbers, and take the largest totals.

Parsing reduces every elf to one total. Part one is their maximum, and part two sorts
them and adds the last three. Equal totals count separately.

**Cost.** $O(n \log n)$ time and $O(n)$ memory, for $n$ lines.
"""


def parse(text: str) -> list[int]:
    """Return the total of the calories that each elf carries."""
    return [sum(map(int, elf.split())) for elf in text.split("\n\n")]


def part1(totals: list[int]) -> int:
    """Return the largest total."""
    return max(totals)


def part2(totals: list[int]) -> int:
    """Return the sum of the three largest totals."""
    return sum(sorted(totals)[-3:])
