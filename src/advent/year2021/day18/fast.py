"""Reduce a sum in two sweeps, and skip the sums that can't win.

After an addition, one sweep explodes every pair whose leaves are at depth 5. A second
sweep does the splits. There a split at depth 4 is merged with the explosion that must
follow it, and the cursor steps back by one leaf at most.

Reduction never raises the total of the values. The magnitude is a weighted sum of at
most 16 digits, with weights no greater than $3^l 2^{4-l}$, so that total gives an upper
bound on it. Part two takes partners in order of falling total, and stops when the bound
is no better than the best magnitude found.

**Cost.** At most $n(n - 1)$ additions for $n$ lines. It gives up if the bound leaves
too many, which can happen only with more than 250 lines.
"""

from functools import reduce
from itertools import accumulate, product
from math import prod

from advent.toolkit.errors import InputError
from advent.year2021.day18 import Number, magnitude

MAX_WORK = 11_000_000


def join(left: Number, right: Number) -> Number:
    """Return the pair of two numbers, after the explosions that precede any split."""
    values: list[int] = []
    depths = []
    carry = 0
    leaves = zip(left.values + right.values, left.depths + right.depths, strict=True)
    for value, depth in leaves:
        if depth < 4:
            values.append(value + carry)
            depths.append(depth + 1)
            carry = 0
        else:
            if values:
                values[-1] += value + carry
            carry, _ = next(leaves)  # the other half of the exploding pair
            values.append(0)
            depths.append(4)
    return Number(values, depths)


def split_all(number: Number) -> Number:
    """Return a number after all its splits, and the explosions that they cause."""
    # An extra leaf at each end catches what falls off. At depth 0, it never splits.
    values, depths = [0, *number.values, 0], [0, *number.depths, 0]
    at = 1
    while depth := depths[at]:
        value = values[at]
        if value < 10:
            at += 1
        elif depth < 4:
            values[at : at + 1] = value // 2, value - value // 2
            depths[at : at + 1] = depth + 1, depth + 1
        else:
            values[at - 1] += value // 2
            values[at] = 0
            values[at + 1] += value - value // 2
            at += -1 if values[at - 1] >= 10 and at > 1 else 1
    return Number(values[1:-1], depths[1:-1])


def quick_add(left: Number, right: Number) -> Number:
    """Return the reduced sum of two reduced numbers."""
    return split_all(join(left, right))


def part1(numbers: list[Number]) -> int:
    """Return the magnitude of the sum of all the numbers."""
    return magnitude(reduce(quick_add, numbers))


def ceilings() -> list[int]:
    """Return a bound on a sum's magnitude, for each total of its terms' digits."""
    weights = sorted(map(prod, product((3, 2), repeat=4)), reverse=True)
    gains = [weight for weight in weights for _ in range(9)]
    # Two terms can hold twice as much as their sum has room for.
    return list(accumulate(gains + [0] * len(gains), initial=0))


def part2(numbers: list[Number]) -> int:
    """Return the largest magnitude of a sum of two different lines."""
    ranked = sorted(((sum(n.values), n) for n in numbers), reverse=True)
    ceiling, best, work = ceilings(), 0, 0
    for index, (total, first) in enumerate(ranked):
        for later in range(index + 1, len(ranked)):
            other_total, second = ranked[later]
            if ceiling[total + other_total] <= best:
                break
            leaves = len(first.values) + len(second.values)
            work += 20 + leaves + total + other_total  # Large digits split more.
            if work > MAX_WORK:
                raise InputError("too many sums would have to be tried")
            sums = quick_add(first, second), quick_add(second, first)
            best = max(best, *map(magnitude, sums))
    return best
