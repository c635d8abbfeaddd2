r"""Add up the fuel for every position between the outermost crabs, and take the least.

A move of $d$ steps costs $d$ in part one, and the triangular number $d(d + 1)/2$ in
part two. Both grow with $d$, so no position beyond the outermost crabs can be best.

**Cost.** $O(nw)$ time and $O(n)$ memory, for $n$ crabs spread over $w$ positions.
"""


def parse(text: str) -> list[int]:
    """Return the positions of the crabs."""
    return [int(position) for position in text.split(",")]


def total_fuel(crabs: list[int], target: int) -> int:
    """Return the fuel that the crabs use to reach a target."""
    return sum(abs(crab - target) for crab in crabs)


def targets(crabs: list[int]) -> range:
    """Return every position from the leftmost crab to the rightmost."""
    return range(min(crabs), max(crabs) + 1)


def part1(crabs: list[int]) -> int:
    """Return the least fuel that aligns the crabs."""
    return min(total_fuel(crabs, target) for target in targets(crabs))


def rising_fuel(crabs: list[int], target: int) -> int:
    """Return the fuel to reach a target, when a crab's steps cost 1, 2, 3 and so on."""
    distances = (abs(crab - target) for crab in crabs)
    return sum(d * (d + 1) // 2 for d in distances)


def part2(crabs: list[int]) -> int:
    """Return the least fuel that aligns the crabs, at a rising cost."""
    return min(rising_fuel(crabs, target) for target in targets(crabs))
