r"""Meet at the median when steps cost the same, and beside the mean when they rise.

Let $L(p)$ of the $n$ crabs be at or left of $p$, and let $\mu$ be their mean position.
Moving the meeting point from $p$ to $p + 1$ changes the fuel by

$$
\begin{aligned}
&2L(p) - n && \text{in part one,} \\
&n(p - \mu) + L(p) && \text{in part two.}
\end{aligned}
$$

The first changes sign at a median. Since $0 \le L(p) \le n$, the second changes sign at
$\lfloor\mu\rfloor$ or $\lfloor\mu\rfloor + 1$, and both are tried.

**Input.** Two or more integers, in any order. All the arithmetic is exact.

**Cost.** $O(n \log n)$ for the median and $O(n)$ for the rest, however far apart the
crabs are.
"""

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import parse_numbers, read_line


def parse(text: str) -> list[int]:
    """Return the positions of the crabs, from left to right."""
    crabs = parse_numbers(read_line(text))
    if len(crabs) < 2:
        raise InputError("there is only one crab (is this the right day's input?)")
    return sorted(crabs)


def steady_fuel(crabs: list[int], target: int) -> int:
    """Return the fuel to reach a target, when every step costs 1."""
    return sum(abs(crab - target) for crab in crabs)


def rising_fuel(crabs: list[int], target: int) -> int:
    """Return the fuel to reach a target, when a crab's steps cost 1, 2, 3 and so on."""
    distances = (abs(crab - target) for crab in crabs)
    return sum(d * (d + 1) // 2 for d in distances)


def part1(crabs: list[int]) -> int:
    """Return the least fuel that aligns the crabs, at a steady cost."""
    median = crabs[len(crabs) // 2]
    return steady_fuel(crabs, median)


def part2(crabs: list[int]) -> int:
    """Return the least fuel that aligns the crabs, at a rising cost."""
    below_mean = sum(crabs) // len(crabs)
    return min(rising_fuel(crabs, below_mean), rising_fuel(crabs, below_mean + 1))
