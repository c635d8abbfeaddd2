r"""Solve two linear equations for each machine, in whole numbers.

Pressing the buttons $m$ and $n$ times wins if $mA + nB = P$. Writing $U \times V$
for $U_x V_y - U_y V_x$, Cramer's rule gives the only solution,

$$
m = \frac{P \times B}{A \times B}, \quad n = \frac{A \times P}{A \times B},
$$

which counts if both are whole and in range. When $A \times B = 0$ the buttons are
parallel. The winning $m$ then form an arithmetic progression, found with a modular
inverse, and the cost is linear along it, so one of its ends is cheapest.

**Cost.** A few multiplications a machine, or a greatest common divisor and an inverse
for parallel buttons, wherever the prize is.
"""

import re
from math import gcd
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


def ways_to_win(machine: Machine, limit: int) -> list[Presses]:
    """Return winning presses, up to `limit` of each button, that include the best."""
    a, b, prize = machine
    determinant = cross(a, b)
    if determinant == 0:
        return [] if cross(a, prize) else along_a_line(a[0], b[0], prize[0], limit)
    m, m_remainder = divmod(cross(prize, b), determinant)
    n, n_remainder = divmod(cross(a, prize), determinant)
    whole = m_remainder == 0 and n_remainder == 0
    return [(m, n)] if whole and 0 <= m <= limit and 0 <= n <= limit else []


def along_a_line(a: int, b: int, target: int, limit: int) -> list[Presses]:
    """Return the two extreme (m, n) with `m*a + n*b == target`, up to `limit` each."""
    common = gcd(a, b)
    if target % common:
        return []
    a, b, target = a // common, b // common, target // common
    fewest = max(0, (target - limit * b + a - 1) // a)  # Any fewer leaves B too much.
    first = fewest + (target * pow(a, -1, b) - fewest) % b
    counts = range(first, min(limit, target // a) + 1, b)
    return [(m, (target - m * a) // b) for m in (*counts[:1], *counts[-1:])]


def tokens(machine: Machine, limit: int) -> int:
    """Return the least cost of the prize, or 0 if it can't be won."""
    return min((3 * m + n for m, n in ways_to_win(machine, limit)), default=0)


def part1(machines: list[Machine], *, limit: int = 100) -> int:
    """Return the least cost of every prize that can be won."""
    return sum(tokens(machine, limit) for machine in machines)


def moved(machine: Machine, offset: int) -> Machine:
    """Return the machine with its prize further along both axes."""
    a, b, (x, y) = machine
    return Machine(a, b, (x + offset, y + offset))


def part2(machines: list[Machine], *, offset: int = 10_000_000_000_000) -> int:
    """Return the least cost of the moved prizes, with any number of presses."""
    far = [moved(machine, offset) for machine in machines]
    return sum(tokens(machine, limit=machine.prize[0]) for machine in far)
