r"""Meet at the median when steps cost the same, and beside the mean when they rise.

Let $L(p)$ of the $n$ crabs be at or left of $p$, and let $\mu$ be their mean position.
Moving the target from $p$ to $p + 1$ changes the fuel by $2L(p) - n$ in part one, and
by $n(p - \mu) + L(p)$ in part two.

The first changes sign at a median. Since $0 \le L(p) \le n$, the second changes sign at
$\lfloor\mu\rfloor$ or $\lfloor\mu\rfloor + 1$, and both are tried.

**Cost.** $O(n \log n)$ for the median and $O(n)$ for the rest, however far apart the
crabs are.
"""

from advent.year2021.day07 import rising_fuel, total_fuel


def part1(crabs: list[int]) -> int:
    """Return the least fuel that aligns the crabs, at a steady cost."""
    median = sorted(crabs)[len(crabs) // 2]
    return total_fuel(crabs, median)


def part2(crabs: list[int]) -> int:
    """Return the least fuel that aligns the crabs, at a rising cost."""
    below_mean = sum(crabs) // len(crabs)
    return min(rising_fuel(crabs, below_mean), rising_fuel(crabs, below_mean + 1))
