r"""Simulate each axis alone, and combine the three periods by least common multiple.

No axis affects another. A step can be undone, so an axis that ever repeats returns to
its starting state first. The motion is also symmetric in time about any moment of
rest. If all four velocities are next zero after $t$ steps, the period is therefore $t$
when the positions are the starting ones, and $2t$ otherwise.

**Input.** Four moons. Nothing guarantees that an axis repeats, so part two refuses one
that isn't at rest again within 2,000,000 steps. Part one runs up to 100,000 steps.

**Cost.** Constant memory, and time in proportion to the steps: for part two, half the
sum of the periods in the usual case.
"""

from math import lcm
from operator import add
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MAX_STEPS = 100_000
MAX_WAIT = 2_000_000


class Axis(NamedTuple):
    """One coordinate of every moon's position and velocity."""

    positions: tuple[int, ...]
    velocities: tuple[int, ...] = (0, 0, 0, 0)


def parse(text: str) -> list[Axis]:
    """Return the x, y and z axes, with the moons at rest."""
    pattern = r"<x= *(-?\d+), y= *(-?\d+), z= *(-?\d+)>"
    expected = "a moon like '<x=1, y=-2, z=3>'"
    moons = [line.ints(pattern, expected) for line in read_lines(text)]
    if len(moons) != 4:
        raise InputError(f"expected four moons, found {len(moons)}")
    return [Axis(positions) for positions in zip(*moons, strict=True)]


def step(axis: Axis) -> Axis:
    """Return an axis one step later."""
    velocities = [
        velocity + sum((other > own) - (other < own) for other in axis.positions)
        for own, velocity in zip(*axis, strict=True)
    ]
    positions = map(add, axis.positions, velocities)
    return Axis(tuple(positions), tuple(velocities))


def energy(axes: list[Axis]) -> int:
    """Return the total energy of the moons."""
    return sum(
        sum(abs(axis.positions[moon]) for axis in axes)
        * sum(abs(axis.velocities[moon]) for axis in axes)
        for moon in range(4)
    )


def next_rest(positions: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """Return when and where four moons, released from rest, are next all still."""
    a, b, c, d = positions
    va = vb = vc = vd = 0
    for time in range(1, MAX_WAIT + 1):
        ab = 1 if a < b else -1 if a > b else 0
        ac = 1 if a < c else -1 if a > c else 0
        ad = 1 if a < d else -1 if a > d else 0
        bc = 1 if b < c else -1 if b > c else 0
        bd = 1 if b < d else -1 if b > d else 0
        cd = 1 if c < d else -1 if c > d else 0
        va += ab + ac + ad
        vb += bc + bd - ab
        vc += cd - ac - bc
        vd -= ad + bd + cd
        if va == 0 and vb == 0 and vc == 0 and vd == 0:
            return time, (a, b, c, d)
        a, b, c, d = a + va, b + vb, c + vc, d + vd
    raise InputError(
        f"the axis that starts at {positions} isn't at rest again within"
        f" {MAX_WAIT:,} steps, and may never repeat"
    )


def period(axis: Axis) -> int:
    """Return the number of steps after which an axis at rest first repeats."""
    time, positions = next_rest(axis.positions)
    return time if positions == axis.positions else 2 * time


def part1(axes: list[Axis], *, steps: int = 1000) -> int:
    """Return the total energy after some steps."""
    if steps > MAX_STEPS:
        raise InputError(f"at most {MAX_STEPS:,} steps can be simulated")
    for _ in range(steps):
        axes = [step(axis) for axis in axes]
    return energy(axes)


def part2(axes: list[Axis]) -> int:
    """Return the number of steps until the whole system first repeats a state."""
    return lcm(*map(period, axes))
