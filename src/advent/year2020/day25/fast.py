r"""Find the loop size with a baby-step giant-step logarithm.

With $s = \lceil \sqrt p \rceil$, write the loop size as $is + j$ for $0 \le i, j < s$.
A dictionary maps each $7^j$ to $j$, and the public key is multiplied by $7^{-s}$ until
it is found there, which takes $i$ steps.

**Cost.** $O(\sqrt p)$ time and memory: at most about 9,000 multiplications.
"""

from math import isqrt

from advent.toolkit.errors import InputError
from advent.year2020.day25 import MODULUS, SUBJECT


def baby_steps(base: int, count: int, modulus: int) -> dict[int, int]:
    """Return the first powers of a base, each with the least exponent that gives it."""
    exponents: dict[int, int] = {}
    power = 1
    for exponent in range(count):
        exponents.setdefault(power, exponent)
        power = power * base % modulus
    return exponents


def logarithm(target: int, base: int, modulus: int) -> int:
    """Return the least x for which `pow(base, x, modulus)` is the target."""
    stride = isqrt(modulus - 1) + 1
    exponents = baby_steps(base, stride, modulus)
    giant_step = pow(base, -stride, modulus)
    value = target
    for strides in range(stride):
        if value in exponents:
            return strides * stride + exponents[value]
        value = value * giant_step % modulus
    raise InputError(f"{target} is not a power of {base} modulo {modulus}")


def part1(keys: tuple[int, int]) -> int:
    """Return the encryption key that the two devices share."""
    card, door = keys
    return pow(door, logarithm(card, SUBJECT, MODULUS), MODULUS)
