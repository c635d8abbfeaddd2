r"""Sum runs of digits by prefix sums, and take many phases at once modulo 2 and 5.

Counting from 0, output $i$ adds and subtracts alternate runs of $i + 1$ digits, which
start at $i$ and then every $2(i + 1)$ places. A run is a difference of two prefix sums.

In the second half of a signal only the first run exists, and it reaches the end. With
the digits reversed, a phase there is a running sum modulo 10. Modulo a prime $p$,
$p^j$ running sums equal a single one over every $p^j$th digit, because
$(1 - x)^{p^j} \equiv 1 - x^{p^j}$. Part two splits the number of phases into powers of
2, and again into powers of 5, and joins the two results by the Chinese remainder
theorem.

**Input.** From 8 to 10,000 digits. Part one runs at most 1,000 phases. Part two needs
the message to lie in the second half of the long signal, and refuses any other offset.

**Cost.** $O(n \log n)$ a phase in part one, for $n$ digits. Part two takes
$O(t \log k)$ time and $O(t)$ memory, for $k$ phases and $t$ digits from the offset on.
"""

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line

Digits = NDArray[np.int32]

MAX_PHASES = 1_000


def parse(text: str) -> Digits:
    """Return the digits of the signal."""
    line = read_line(text)
    line.match(r"\d{8,10000}", "a signal of 8 to 10,000 digits")
    return np.array(list(map(int, line.text)), dtype=np.int32)


def spell(digits: Digits) -> str:
    """Return the first eight digits as text, which keeps any leading zero."""
    return "".join(map(str, digits[:8]))


def runs(length: int) -> list[tuple[int, int, int, int]]:
    """Return (output, start, stop, sign) for every run of 1s or -1s in the patterns."""
    return [
        (output, start, min(start + output + 1, length), -1 if index % 2 else 1)
        for output in range(length)
        for index, start in enumerate(range(output, length, 2 * (output + 1)))
    ]


def transform(signal: Digits, phases: int) -> Digits:
    """Return a whole signal after some phases."""
    outputs, starts, stops, signs = np.array(runs(len(signal)), dtype=np.int32).T
    first_runs = np.flatnonzero(starts == outputs)
    before = np.zeros(len(signal) + 1, dtype=np.int32)
    for _ in range(phases):
        before[1:] = signal.cumsum(dtype=np.int32)
        terms = signs * (before[stops] - before[starts])
        totals: Digits = np.add.reduceat(terms, first_runs, dtype=np.int32)
        signal = np.abs(totals) % 10
    return signal


def running_sums(digits: Digits, stride: int) -> Digits:
    """Return each digit plus those that are a multiple of `stride` places before it."""
    rows = np.pad(digits, (0, -len(digits) % stride)).reshape(-1, stride)
    return rows.cumsum(axis=0, dtype=np.int32).ravel()[: len(digits)]


def repeated_sums(digits: Digits, times: int, prime: int) -> Digits:
    """Return the result of taking running sums many times over, modulo a prime."""
    stride = 1
    while stride < len(digits):  # A longer stride would change nothing.
        times, passes = divmod(times, prime)
        for _ in range(passes):
            digits = running_sums(digits, stride) % prime
        stride *= prime
    return digits % prime


def part1(signal: Digits, *, phases: int = 100) -> str:
    """Return the first eight digits after some phases."""
    if phases > MAX_PHASES:
        raise InputError(f"part one runs at most {MAX_PHASES:,} phases")
    return spell(transform(signal, phases))


def part2(signal: Digits, *, phases: int = 100, copies: int = 10_000) -> str:
    """Return the eight digits at the offset, after some phases of the long signal."""
    offset, length = int(spell(signal[:7])), len(signal) * copies
    if not length // 2 <= offset <= length - 8:
        raise InputError(
            f"the message at offset {offset:,} doesn't lie within the second half"
            f" of the {length:,} digits"
        )
    tail = np.resize(signal[::-1], length - offset)
    twos, fives = (repeated_sums(tail, phases, prime)[-8:] for prime in (2, 5))
    return spell((5 * twos + 6 * fives)[::-1] % 10)
