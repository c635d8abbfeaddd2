r"""Count multiplications up to the card's public key, then transform the door's key.

The public keys are $7^x$ and $7^y$ modulo the prime $p = 20201227$, and the encryption
key is $7^{xy}$. Multiplying by 7 until the first key appears finds $x$, and the second
key is then raised to that power. The search always ends, because 7 is a primitive root
of $p$: every number from 1 to $p - 1$ is one of its powers.

**Cost.** $x < p$ multiplications, and constant memory.
"""

MODULUS = 20_201_227
SUBJECT = 7


def parse(text: str) -> tuple[int, int]:
    """Return the public keys of the card and the door."""
    card, door = map(int, text.split())
    return card, door


def loop_size(public_key: int) -> int:
    """Return how many multiplications it takes to get from 1 to a public key."""
    value, loops = 1, 0
    while value != public_key:
        value = value * SUBJECT % MODULUS
        loops += 1
    return loops


def part1(keys: tuple[int, int]) -> int:
    """Return the encryption key that the two devices share."""
    card, door = keys
    return pow(door, loop_size(card), MODULUS)
