r"""Try the numbers in order, with the hashing done in bulk.

MD5 gives no usable clue about which number will work, so each part takes the first
positive result of [`leading_zeros`][advent.toolkit.md5.leading_zeros], which tests
hundreds of numbers at a time on every core and reports them in increasing order.

**Input.** One key of 3 to 8 lower-case letters; real keys have 8. The search gives up
after 500 million numbers, which six zeros would need for about one key in $10^{13}$.

**Cost.** On average $16^z$ hashes for $z$ zeros, in constant memory.
"""

from advent.toolkit.md5 import leading_zeros
from advent.toolkit.parsing import read_key


def parse(text: str) -> str:
    """Return the secret key."""
    return read_key(text, "a key")


def mine(key: str, zeros: int) -> int:
    """Return the least positive number whose hash starts with at least some zeros."""
    return next(number for number, _ in leading_zeros(key, zeros) if number > 0)


def part1(key: str) -> int:
    """Return the first number that gives five zeros."""
    return mine(key, 5)


def part2(key: str) -> int:
    """Return the first number that gives six zeros."""
    return mine(key, 6)
