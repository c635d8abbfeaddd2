r"""Cross rays in integers, and aim a rock by exact Gaussian elimination.

Part one solves $p_a + t v_a = p_b + s v_b$ in the plane by Cramer's rule, and
multiplies each comparison by the determinant so that nothing is divided.

In part two, a rock at $P$ with velocity $V$ can hit stone $i$ only if

$$
(P - p_i) \times (V - v_i) = 0.
$$

The one non-linear term, $P \times V$, is common to all stones, so the difference of two
stones' equations is linear. Such rows are reduced over the rationals until six are
independent. Their solution must be whole, and hit every stone at a time $t \ge 0$.

**Assumes** in part one that no two paths lie on one line in the plane, since the puzzle
doesn't say whether those cross. Part two needs the linear equations to have rank 6,
which three stones in general position give.

**Cost.** $O(n^2)$ arithmetic operations for part one and $O(n)$ for part two.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from advent.toolkit.errors import InputError

Vector = tuple[int, int, int]


class Stone(NamedTuple):
    """Where something is at time 0, and how far it moves in a unit of time."""

    position: Vector
    velocity: Vector


def parse(text: str) -> list[Stone]:
    """Return the hailstones."""
    rows = [map(int, re.findall(r"-?\d+", line)) for line in text.splitlines()]
    return [Stone((x, y, z), (vx, vy, vz)) for x, y, z, vx, vy, vz in rows]


def crossing_times(a: Stone, b: Stone) -> tuple[int, int, int]:
    """Return t, s and det >= 0: a is at the crossing at time t/det, and b at s/det."""
    (ax, ay, _), (ux, uy, _) = a
    (bx, by, _), (vx, vy, _) = b
    dx, dy = bx - ax, by - ay
    t, s, det = dx * vy - dy * vx, dx * uy - dy * ux, ux * vy - uy * vx
    return (t, s, det) if det >= 0 else (-t, -s, -det)


def paths_cross(a: Stone, b: Stone, low: int, high: int) -> bool:
    """Return whether two future paths cross with both x and y from low to high."""
    t, s, det = crossing_times(a, b)
    if t < 0 or s < 0:
        return False
    if det == 0:
        if t == s == 0:
            raise InputError("two paths lie on one line, so have no single crossing")
        return False
    (x, y, _), (ux, uy, _) = a
    low, high = low * det, high * det
    return low <= x * det + ux * t <= high and low <= y * det + uy * t <= high


def part1(
    stones: list[Stone],
    *,
    low: int = 200_000_000_000_000,
    high: int = 400_000_000_000_000,
) -> int:
    """Return the number of pairs whose paths cross inside the test area."""
    return sum(paths_cross(a, b, low, high) for a, b in combinations(stones, 2))


def minus(a: Vector, b: Vector) -> Vector:
    """Return the difference of two vectors."""
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def cross(a: Vector, b: Vector) -> Vector:
    """Return the cross product, which is zero exactly when a and b are parallel."""
    (ax, ay, az), (bx, by, bz) = a, b
    return ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx


def equations(stones: list[Stone]) -> Iterator[list[int]]:
    """Yield the coefficients of Px, Py, Pz, Vx, Vy and Vz, then the right-hand side."""
    first, *others = stones
    for stone in others:
        dx, dy, dz = minus(stone.position, first.position)
        wx, wy, wz = minus(stone.velocity, first.velocity)
        cx, cy, cz = minus(cross(*stone), cross(*first))
        yield [0, wz, -wy, 0, -dz, dy, cx]
        yield [-wz, 0, wx, dz, 0, -dx, cy]
        yield [wy, -wx, 0, -dy, dx, 0, cz]


def cancel(row: list[Fraction], pivot: list[Fraction], column: int) -> list[Fraction]:
    """Return a row with 0 in a column, given a pivot row that has 1 there."""
    return [a - row[column] * b for a, b in zip(row, pivot, strict=True)]


def solve_linear(rows: Iterable[Sequence[int]], unknowns: int) -> list[Fraction]:
    """Return the solution of the first rows that fix one; later rows aren't read."""
    pivots: dict[int, list[Fraction]] = {}
    for numbers in rows:
        row = [Fraction(number) for number in numbers]
        for column, pivot in pivots.items():
            row = cancel(row, pivot, column)
        if not any(row):
            continue  # The earlier rows already imply this one.
        lead = next(column for column, value in enumerate(row) if value)
        if lead == unknowns:
            raise InputError("the equations contradict each other")
        row = [value / row[lead] for value in row]
        pivots = {column: cancel(old, row, lead) for column, old in pivots.items()}
        pivots[lead] = row
        if len(pivots) == unknowns:
            return [pivots[column][-1] for column in range(unknowns)]
    raise InputError("too few of the equations are independent to fix one solution")


def hits(rock: Stone, stone: Stone) -> bool:
    """Return whether the two are ever in one place at one time, from time 0 on."""
    gap = minus(stone.position, rock.position)
    closing = minus(rock.velocity, stone.velocity)
    approaching = sum(g * c for g, c in zip(gap, closing, strict=True)) > 0
    return not any(gap) or (approaching and not any(cross(gap, closing)))


def aim(stones: list[Stone]) -> Stone:
    """Return the rock that hits every hailstone."""
    x, y, z, vx, vy, vz = map(int, solve_linear(equations(stones), 6))
    rock = Stone((x, y, z), (vx, vy, vz))
    # Only the exact solution can hit them all, so this also catches a lost fraction.
    if not all(hits(rock, stone) for stone in stones):
        raise InputError("no throw in whole numbers hits every hailstone")
    return rock


def part2(stones: list[Stone]) -> int:
    """Return the sum of the coordinates that the rock is thrown from."""
    return sum(aim(stones).position)
