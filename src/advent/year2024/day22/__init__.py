"""Follow each buyer's secrets, and keep a total for every sequence of price changes.

Part one takes each secret 2,000 steps on. Part two goes through each buyer's prices
once, notes the price at the first occurrence of every four consecutive changes, and
adds those prices to a table of totals. The largest total is the answer.

**Cost.** $O(bn)$ for $b$ buyers and $n = 2000$ steps.
"""

from collections import Counter
from itertools import pairwise

Changes = tuple[int, ...]  # four consecutive changes of price

STEPS = 2000


def parse(text: str) -> list[int]:
    """Return each buyer's initial secret."""
    return [int(line) for line in text.split()]


def next_secret(secret: int) -> int:
    """Return the secret that follows, by mixing and pruning three times."""
    secret = (secret ^ (secret * 64)) % 16777216
    secret = (secret ^ (secret // 32)) % 16777216
    return (secret ^ (secret * 2048)) % 16777216


def secrets_of(initial: int) -> list[int]:
    """Return a buyer's initial secret, and all the new ones."""
    secrets = [initial]
    for _ in range(STEPS):
        secrets.append(next_secret(secrets[-1]))
    return secrets


def part1(buyers: list[int]) -> int:
    """Return the sum of the buyers' last secrets."""
    return sum(secrets_of(initial)[-1] for initial in buyers)


def first_sales(prices: list[int]) -> dict[Changes, int]:
    """Return what one buyer pays for each sequence of changes that occurs."""
    changes = [after - before for before, after in pairwise(prices)]
    paid = {}
    for end in range(4, len(prices)):
        sequence = tuple(changes[end - 4 : end])
        if sequence not in paid:
            paid[sequence] = prices[end]
    return paid


def bananas(buyers: list[int]) -> Counter[Changes]:
    """Return what each sequence earns from all the buyers together."""
    totals: Counter[Changes] = Counter()
    for initial in buyers:
        prices = [secret % 10 for secret in secrets_of(initial)]
        totals.update(first_sales(prices))
    return totals


def part2(buyers: list[int]) -> int:
    """Return the most bananas that one sequence earns."""
    return max(bananas(buyers).values())
