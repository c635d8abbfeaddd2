r"""Hash the key with 1, 2, 3 and so on, until a hash starts with enough zeros.

MD5 gives no usable clue about which number will work, so each part tries them in order
with `hashlib`. The first success is the lowest.

**Cost.** On average $16^z$ hashes for $z$ zeros, in constant memory.
"""

from hashlib import md5


def parse(text: str) -> str:
    """Return the secret key, without the line break after it."""
    return text.strip()


def hash_of(key: str, number: int) -> str:
    """Return the MD5 hash of the key followed by the number, in hexadecimal."""
    return md5(f"{key}{number}".encode()).hexdigest()


def mine(key: str, zeros: int) -> int:
    """Return the lowest positive number whose hash starts with that many zeros."""
    target = "0" * zeros
    number = 1
    while not hash_of(key, number).startswith(target):
        number += 1
    return number


def part1(key: str, *, zeros: int = 5) -> int:
    """Return the lowest number that gives five zeros."""
    return mine(key, zeros)


def part2(key: str, *, zeros: int = 6) -> int:
    """Return the lowest number that gives six zeros."""
    return mine(key, zeros)
