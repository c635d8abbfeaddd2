r"""Run all buyers side by side in NumPy, and find the first sales by sorting.

Four price changes, each raised by 9, are the digits of a *signal* below $19^4$. Each
chance to sell is packed into 32 bits, as signal, time and price from the top down, so
that sorting a buyer's row puts the first occurrence of a signal at the head of its run.
Those prices are added to a table of totals.

**Cost.** $O(bn \log n)$ time and about $bn$ bytes, for $b$ buyers and $n = 2000$ steps.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from advent.year2024.day22 import STEPS

Numbers = NDArray[np.integer]  # always unsigned, and of 32 bits

MASK = 2**24 - 1
BATCH = 32  # buyers at a time, whose arrays then fit in the processor's cache


def evolve(secrets: Numbers) -> Numbers:
    """Return the secret that follows each of some secrets."""
    secrets = (secrets ^ (secrets << 6)) & MASK
    secrets = secrets ^ (secrets >> 5)
    return (secrets ^ (secrets << 11)) & MASK


@dataclass(frozen=True)
class Market:
    """The buyers' first secrets."""

    seeds: Numbers

    @cached_property
    def day(self) -> tuple[Numbers, NDArray[np.uint8]]:
        """The last secrets, and the last digit of every secret, in a row a buyer."""
        secrets = self.seeds
        digits = np.empty((STEPS + 1, len(secrets)), dtype=np.uint8)
        digits[0] = secrets % 10
        for step in range(1, STEPS + 1):
            secrets = evolve(secrets)
            digits[step] = secrets % 10
        return secrets, digits.T


def parse(text: str) -> Market:
    """Return the market."""
    return Market(np.array([int(line) for line in text.split()], dtype=np.uint32))


def part1(market: Market) -> int:
    """Return the sum of the buyers' last secrets."""
    secrets, _ = market.day
    return int(secrets.sum(dtype=np.int64))


def signals(prices: Numbers) -> Numbers:
    """Return each run of four changes along a row, as a number in base 19."""
    changes = prices[:, 1:] + 9 - prices[:, :-1]
    pairs = changes[:, :-1] * 19 + changes[:, 1:]
    fours: Numbers = pairs[:, :-2] * 19**2 + pairs[:, 2:]
    return fours


def sales(prices: Numbers) -> tuple[Numbers, Numbers]:
    """Return each row's signals in order, with their prices. A repeat is worth 0."""
    times = np.arange(prices.shape[1] - 4, dtype=np.uint32)
    records = signals(prices) << 15 | times << 4 | prices[:, 4:]
    records.sort(axis=1)
    signal, price = records >> 15, records & 15
    price[:, 1:] *= signal[:, 1:] != signal[:, :-1]
    return signal, price


def earnings(prices: NDArray[np.uint8]) -> Numbers:
    """Return what every possible signal earns from all the buyers together."""
    totals = np.zeros(19**4, dtype=np.uint32)
    for first in range(0, len(prices), BATCH):
        batch = np.ascontiguousarray(prices[first : first + BATCH], dtype=np.uint32)
        signal, price = sales(batch)
        np.add.at(totals, signal.ravel(), price.ravel())
    return totals


def part2(market: Market) -> int:
    """Return the most that one signal earns."""
    _, prices = market.day
    return int(earnings(prices).max())
