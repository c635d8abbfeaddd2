r"""Solve two linear equations for each machine, in whole numbers.

Pressing the buttons $m$ and $n$ times wins if $mA + nB = P$. Writing $U \times V$
for $U_x V_y - U_y V_x$, Cramer's rule gives the only solution,

$$
m = \frac{P \times B}{A \times B}, \quad n = \frac{A \times P}{A \times B},
$$

which counts if both are whole and in range. This assumes that a machine's buttons
aren't parallel, so that $A \times B$ isn't 0, as in each real input that we have read.

**Cost.** A few multiplications a machine, wherever the prize is.
"""

import re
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


def wins(machines: list[Machine]) -> list[Presses]:
    """Return the presses that win each prize, leaving out those that can't be won."""
    found = []
    for a, b, prize in machines:
        m, m_remainder = divmod(cross(prize, b), cross(a, b))
        n, n_remainder = divmod(cross(a, prize), cross(a, b))
        whole = m_remainder == 0 and n_remainder == 0
        if whole and m >= 0 and n >= 0:
            found.append((m, n))
    return found


def tokens(m: int, n: int) -> int:
    """Return the cost of pressing A m times and B n times."""
    return 3 * m + n


def part1(machines: list[Machine], *, limit: int = 100) -> int:
    """Return the least cost of every prize that can be won."""
    return sum(tokens(m, n) for m, n in wins(machines) if m <= limit and n <= limit)


def moved(machine: Machine, offset: int) -> Machine:
    """Return the machine with its prize further along both axes."""
    a, b, (x, y) = machine
    return Machine(a, b, (x + offset, y + offset))


def part2(machines: list[Machine], *, offset: int = 10_000_000_000_000) -> int:
    """Return the least cost of the moved prizes, with any number of presses."""
    far = [moved(machine, offset) for machine in machines]
    return sum(tokens(m, n) for m, n in wins(far))
