r"""Break a Diffie–Hellman exchange with a baby-step giant-step logarithm.

The public keys are $7^x$ and $7^y$ modulo the prime $p = 20201227$, and the answer is
$7^{xy}$. With $s = \lceil \sqrt p \rceil$, write $x = is + j$ for $0 \le i, j < s$.
A dictionary maps each $7^j$ to $j$, and the first key is multiplied by $7^{-s}$ until
it is found there, which takes $i$ steps. The second key is then raised to the power
$x$.

**Input.** Two numbers from 1 to $p - 1$. All such numbers are powers of 7, which is a
primitive root of $p$.

**Cost.** $O(\sqrt p)$ time and memory: at most about 9,000 multiplications.
"""

from math import isqrt

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MODULUS = 20_201_227
SUBJECT = 7


def parse(text: str) -> tuple[int, int]:
    """Return the two public keys."""
    expected = f"a public key from 1 to {MODULUS - 1}"
    keys = []
    for line in read_lines(text):
        [key] = line.ints(r"(\d+)", expected)
        if not 0 < key < MODULUS:
            raise line.error(expected)
        keys.append(key)
    if len(keys) != 2:
        raise InputError(f"expected two public keys, found {len(keys)}")
    return keys[0], keys[1]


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
