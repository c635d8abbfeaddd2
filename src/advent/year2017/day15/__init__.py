r"""Run two Lehmer generators a block at a time, from a table of powers.

With factor $f$ and modulus $m = 2^{31} - 1$, the values obey

$$
x_{n+i} = x_n f^i \bmod m.
$$

One table of $f^1, \dots, f^B$ therefore turns any value into the next $B$ by
independent multiplications, which NumPy does together. Products stay below $2^{62}$.
Only the low 16 bits leave a generator, and since $m \equiv -1 \pmod{2^{16}}$, those of
$p \bmod m$ are those of $p + \lfloor p / m \rfloor$. Part two filters each block on
them, and the judge holds back what one side has over until the other catches up.

**Input.** Any two starting values, and at most 100 million pairs. Both factors are
primitive roots of $m$, so a generator visits every value from 1 to $m - 1$, or else
stays at 0. Either way, the filters never run dry.

**Cost.** Linear in the values generated: 80 million in part one and about 60 million
in part two. Memory is $O(B)$.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MODULUS = 2**31 - 1
FACTOR_A = 16807
FACTOR_B = 48271
BLOCK = 2**15

Stream = Iterator[NDArray[np.uint16]]  # the low 16 bits of the values, in blocks


def parse(text: str) -> tuple[int, int]:
    """Return the starting values of A and B."""
    lines = read_lines(text)
    if len(lines) != 2:
        raise InputError(f"expected a line each for A and B, found {len(lines)} in all")
    [a], [b] = (
        line.ints(rf"Generator {name} starts with (\d+)", f"generator {name}'s start")
        for name, line in zip("AB", lines, strict=True)
    )
    return a % MODULUS, b % MODULUS


def powers(factor: int, count: int) -> NDArray[np.uint64]:
    """Return the first powers of a factor, from the factor itself, modulo MODULUS."""
    table = np.array([factor], dtype=np.uint64)
    while len(table) < count:
        table = np.concatenate([table, table * table[-1] % MODULUS])
    return table[:count]


def generate(value: int, factor: int, block: int = BLOCK) -> Stream:
    """Yield the low 16 bits of all the values that follow a starting value."""
    table = powers(factor, block)
    products, quotients = np.empty_like(table), np.empty_like(table)
    while True:
        np.multiply(table, value, out=products)
        np.floor_divide(products, MODULUS, out=quotients)
        products += quotients  # The same low 16 bits as products % MODULUS.
        yield products.astype(np.uint16)
        value = value * int(table[-1]) % MODULUS


def judge(first: Stream, second: Stream, pairs: int) -> int:
    """Return how many of the first pairs match, however the streams are cut up."""
    if pairs > 100_000_000:
        raise InputError("the judge compares at most 100 million pairs")
    a = b = np.empty(0, dtype=np.uint16)
    matches = 0
    while pairs > 0:
        a = a if len(a) else next(first)
        b = b if len(b) else next(second)
        ready = min(len(a), len(b), pairs)
        matches += int(np.count_nonzero(a[:ready] == b[:ready]))
        a, b, pairs = a[ready:], b[ready:], pairs - ready
    return matches


def part1(starts: tuple[int, int], *, pairs: int = 40_000_000) -> int:
    """Return the number of pairs that agree in their low 16 bits."""
    a, b = starts
    return judge(generate(a, FACTOR_A), generate(b, FACTOR_B), pairs)


def multiples(stream: Stream, divisor: int) -> Stream:
    """Yield only the multiples of a divisor, a power of two below 65,536."""
    for block in stream:
        yield block.compress(block & (divisor - 1) == 0)


def part2(starts: tuple[int, int], *, pairs: int = 5_000_000) -> int:
    """Return the number of matches when A offers multiples of 4, and B of 8."""
    a, b = starts
    return judge(
        multiples(generate(a, FACTOR_A), 4), multiples(generate(b, FACTOR_B), 8), pairs
    )
