r"""Solve two linear equations for each machine, in whole numbers.

Pressing the buttons $m$ and $n$ times wins if $mA + nB = P$. Writing $U \times V$
for $U_x V_y - U_y V_x$, Cramer's rule gives the only solution,

$$
m = \frac{P \times B}{A \times B}, \quad n = \frac{A \times P}{A \times B},
$$

which counts if both are whole and in range. When $A \times B = 0$ the buttons are
parallel. The winning $m$ are then evenly spaced, a modular inverse finds the first, and
the cheapest is at one end.

**Cost.** A few multiplications a machine, or a greatest common divisor and an inverse
for parallel buttons, wherever the prize is.
"""

import re
from math import gcd, inf
from typing import NamedTuple

from advent.toolkit.grid import Point

Presses = tuple[int, int]  # of button A, and of button B


class Machine(NamedTuple):
    """How far each button moves the claw, and where the prize is."""

    a: Point
    b: Point
    prize: Point


def parse(text: str) -> list[Machine]:
    """Return the machines."""
    machines = []
    for block in text.split("\n\n"):
        ax, ay, bx, by, x, y = map(int, re.findall(r"\d+", block))
        machines.append(Machine((ax, ay), (bx, by), (x, y)))
    return machines


def cross(u: Point, v: Point) -> int:
    """Return the cross product, which is 0 exactly when u and v are parallel."""
    return u[0] * v[1] - u[1] * v[0]


def wins(machines: list[Machine], limit: float = inf) -> list[Presses]:
    """Return the presses that win each prize, leaving out those that can't be won."""
    found = []
    for a, b, prize in machines:
        if cross(a, b) == 0:
            found += parallel_win(a, b, prize, limit)
            continue
        m, m_remainder = divmod(cross(prize, b), cross(a, b))
        n, n_remainder = divmod(cross(a, prize), cross(a, b))
        whole = m_remainder == 0 and n_remainder == 0
        if whole and 0 <= m <= limit and 0 <= n <= limit:
            found.append((m, n))
    return found


def tokens(m: int, n: int) -> int:
    """Return the cost of pressing A m times and B n times."""
    return 3 * m + n


def part1(machines: list[Machine], *, limit: int = 100) -> int:
    """Return the least cost of every prize that can be won."""
    return sum(tokens(m, n) for m, n in wins(machines, limit))


def parallel_win(a: Point, b: Point, prize: Point, limit: float) -> list[Presses]:
    """Return a list of the cheapest win with parallel buttons, or an empty one."""
    common = gcd(a[0], b[0])
    if cross(a, prize) != 0 or prize[0] % common != 0:
        return []
    ax, bx, x = a[0] // common, b[0] // common, prize[0] // common
    most = int(min(limit, x))
    fewest = max(0, (x - most * bx + ax - 1) // ax)  # Any fewer leaves B too much.
    first = fewest + (x * pow(ax, -1, bx) - fewest) % bx
    counts = range(first, min(most, x // ax) + 1, bx)
    if not counts:
        return []
    m = counts[-1] if ax > 3 * bx else counts[0]
    return [(m, (x - m * ax) // bx)]


def moved(machine: Machine, offset: int) -> Machine:
    """Return the machine with its prize further along both axes."""
    a, b, (x, y) = machine
    return Machine(a, b, (x + offset, y + offset))


def part2(machines: list[Machine], *, offset: int = 10_000_000_000_000) -> int:
    """Return the least cost of the moved prizes, with any number of presses."""
    far = [moved(machine, offset) for machine in machines]
    return sum(tokens(m, n) for m, n in wins(far))
