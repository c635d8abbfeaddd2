"""One secret to a line, below $2^{24}$, for up to 100,000 buyers."""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(1500, 2500), characters=(13_000, 21_000))
MAX_BUYERS = 100_000


def check(text: str) -> None:
    """Refuse a line that isn't a secret, and a market that is too large."""
    check_lines(text, r"\d+", "a secret number")
    secrets = text.split()
    if len(secrets) > MAX_BUYERS or max(map(int, secrets)) >= 2**24:
        raise InputError(f"expected at most {MAX_BUYERS:,} secrets, all below 2**24")


def generate(random: Random, scale: float) -> str:
    """Return distinct secrets."""
    # Each buyer costs 2,000 steps, so small inputs have very few.
    count = max(2, round(2000 * min(scale, scale**2)))
    return "\n".join(map(str, random.sample(range(100_000, 2**24), count)))
