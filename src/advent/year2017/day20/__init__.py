r"""Treat each coordinate as a quadratic in time, and solve instead of simulating.

After $t$ ticks, twice a coordinate is $at^2 + (2v + a)t + 2p$. In the long run it has
the sign of its first non-zero coefficient, so the distance from the origin becomes a
quadratic too, and part one compares those by their coefficients.

Two particles collide at the least whole $t \ge 0$ that is a root of their difference on
every axis. Their coordinates then agree modulo $m$ at tick $t \bmod m$, so $m$ ticks on
a wrapped-round grid find every pair that can ever meet. Only those pairs are solved,
and their meetings are applied in order of time.

**Input.** Part one refuses an exact tie. Particles that start in the same place collide
at once. Part two refuses a swarm with over two million meetings on the wrapped grid.

**Cost.** $O(n)$ for part one. Part two computes $mn$ positions, and solves the pairs
that meet and, in a well-scattered swarm, about $n^2 / 2m^2$ others. With $m$ in
proportion to the cube root of $n$, both are $O(n^{4/3})$.
"""

from collections import defaultdict
from itertools import combinations
from math import cbrt, comb, isqrt

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

Quadratic = tuple[int, int, int]  # the coefficients of t², t and 1
Particle = list[Quadratic]  # twice its x, y and z after t ticks


def parse_particle(line: Line) -> Particle:
    """Return the three quadratics of the particle on a line."""
    vector = r"< *(-?\d+), *(-?\d+), *(-?\d+)>"
    numbers = line.ints(
        f"p={vector}, v={vector}, a={vector}", "'p=<x,y,z>, v=<x,y,z>, a=<x,y,z>'"
    )
    axes = numbers[0::3], numbers[1::3], numbers[2::3]
    return [(a, 2 * v + a, 2 * p) for p, v, a in axes]


def parse(text: str) -> list[Particle]:
    """Return the particles in order."""
    return [parse_particle(line) for line in read_lines(text)]


def eventual_distance(particle: Particle) -> Quadratic:
    """Return the quadratic that is twice the distance once no sign will change."""
    square = linear = constant = 0
    for a, b, c in particle:
        sign = -1 if (a or b or c) < 0 else 1
        square += sign * a
        linear += sign * b
        constant += sign * c
    return square, linear, constant


def part1(particles: list[Particle]) -> int:
    """Return the number of the particle that stays closest in the long run."""
    distances = [eventual_distance(particle) for particle in particles]
    least = min(distances)
    if distances.count(least) > 1:
        raise InputError("several particles stay equally close for ever")
    return distances.index(least)


def whole_roots(a: int, b: int, c: int) -> list[int]:
    """Return the integers at which at² + bt + c is zero; it mustn't be so at all t."""
    if a == 0:
        return [-c // b] if b and c % b == 0 else []
    discriminant = b * b - 4 * a * c
    if discriminant < 0 or (root := isqrt(discriminant)) ** 2 != discriminant:
        return []
    return [top // (2 * a) for top in (-b - root, -b + root) if top % (2 * a) == 0]


def first_meeting(one: Particle, other: Particle) -> int | None:
    """Return the first tick at which two particles are in one place, if any."""
    ticks = None  # Until some axis tells the two apart, every tick is possible.
    for (a, b, c), (d, e, f) in zip(one, other, strict=True):
        a, b, c = a - d, b - e, c - f
        if ticks is not None:
            ticks = [t for t in ticks if (a * t + b) * t + c == 0]
        elif a or b or c:
            ticks = [t for t in whole_roots(a, b, c) if t >= 0]
        if ticks == []:
            return None
    return min(ticks or [0])


def choose_modulus(count: int) -> int:
    """Return an odd modulus that suits a number of particles: 17 for a thousand."""
    return 2 * round(0.8 * cbrt(count)) + 1


def suspects(particles: list[Particle]) -> set[tuple[int, int]]:
    """Return the pairs that meet when coordinates wrap; no other pair ever can."""
    pairs: set[tuple[int, int]] = set()
    meetings, m = 0, choose_modulus(len(particles))
    for t in range(m):
        crowds = defaultdict(list)
        for number, ((a, b, c), (d, e, f), (g, h, i)) in enumerate(particles):
            x, y, z = (a * t + b) * t + c, (d * t + e) * t + f, (g * t + h) * t + i
            crowds[x % m, y % m, z % m].append(number)
        for crowd in crowds.values():
            if len(crowd) > 1:
                meetings += comb(len(crowd), 2)
                if meetings > 2_000_000:
                    raise InputError("too many pairs of particles might collide")
                pairs.update(combinations(crowd, 2))
    return pairs


def part2(particles: list[Particle]) -> int:
    """Return how many particles are never destroyed."""
    meetings = sorted(
        (tick, i, j)
        for i, j in suspects(particles)
        if (tick := first_meeting(particles[i], particles[j])) is not None
    )
    destroyed: dict[int, int] = {}
    for tick, i, j in meetings:
        # A particle destroyed on this very tick can still take others with it.
        if destroyed.get(i, tick) == destroyed.get(j, tick) == tick:
            destroyed[i] = destroyed[j] = tick
    return len(particles) - len(destroyed)
