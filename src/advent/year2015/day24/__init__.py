r"""Try first groups by size and then by product, until the rest can be shared out.

With $g$ groups, each weighs the total over $g$. The groups of one size and that weight
are found by backtracking from the heaviest package down. A branch ends when the
heaviest packages left are too light to complete it, or the lightest too heavy. A
candidate is accepted only if the remaining packages split into $g - 1$ such groups.
That is decided by building a group around the heaviest of them in every possible
way, and recursing on what is left.

**Input.** Up to 100 positive weights, which may repeat and needn't be prime. A part is
refused if no balanced split exists, or after 500,000 partial groups.

**Cost.** Exponential at worst, since the problem is NP-hard. The first group has at
most $n/g$ of the $n$ packages, and a real input needs about a thousand partial groups.
"""

from collections.abc import Iterator
from itertools import count
from math import prod

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MAX_TRIES = 500_000

Weights = tuple[int, ...]  # heaviest first


def parse(text: str) -> Weights:
    """Return the weights, heaviest first."""
    lines = read_lines(text)
    weights = [line.ints(r"([1-9]\d{0,8})", "a weight like 17")[0] for line in lines]
    if len(weights) > 100:
        raise InputError(f"expected at most 100 packages, found {len(weights)}")
    return tuple(sorted(weights, reverse=True))


def groups(
    weights: Weights, size: int, load: int, tries: Iterator[int]
) -> Iterator[Weights]:
    """Yield each different choice of `size` weights that add up to `load`."""
    if next(tries) > MAX_TRIES:
        raise InputError(f"no answer after trying {MAX_TRIES:,} partial groups")
    if size == 0:
        if load == 0:
            yield ()
        return
    lightest = sum(weights[len(weights) - size + 1 :])  # the least the others can add
    for index in range(len(weights) - size + 1):
        weight = weights[index]
        if sum(weights[index : index + size]) < load:
            return
        if weight + lightest > load or (index and weight == weights[index - 1]):
            continue
        for others in groups(weights[index + 1 :], size - 1, load - weight, tries):
            yield weight, *others


def without(weights: Weights, group: Weights) -> Weights:
    """Return the weights that are left when a group is taken out."""
    left = list(weights)
    for weight in group:
        left.remove(weight)
    return tuple(left)


def can_share(weights: Weights, load: int, tries: Iterator[int]) -> bool:
    """Return whether weights that total a multiple of `load` split into such loads."""
    if sum(weights) <= load:
        return True
    heaviest, others = weights[0], weights[1:]
    return any(
        can_share(without(others, companions), load, tries)
        for size in range(len(others))
        for companions in groups(others, size, load - heaviest, tries)
    )


def best_product(weights: Weights, shares: int) -> int:
    """Return the least product among the smallest groups of any balanced split."""
    load, spare = divmod(sum(weights), shares)
    if spare:
        raise InputError(f"the total weight isn't a multiple of {shares}")
    tries = count(1)
    for size in range(1, len(weights) // shares + 1):
        for group in sorted(groups(weights, size, load, tries), key=prod):
            if can_share(without(weights, group), load, tries):
                return prod(group)
    raise InputError(f"the packages can't be split into {shares} equal loads")


def part1(weights: Weights) -> int:
    """Return the product of the best first group out of three."""
    return best_product(weights, 3)


def part2(weights: Weights) -> int:
    """Return the product of the best first group out of four."""
    return best_product(weights, 4)
