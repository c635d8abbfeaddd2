"""Follow each item alone, and skip the laps once its state repeats.

Items never affect each other, so the counts are sums over items. In one round an item
is passed on until it is thrown to a lower-numbered monkey. The pair (holder, remainder)
has finitely many values, so each item enters a cycle, and each round of that cycle is
weighted by the number of times that it is played.

**Cost.** $O(mr)$ time and memory an item, for $m$ monkeys and the $r$ rounds up to its
first repeat or the end of the game. It gives up after 3,000,000 inspections in all.
"""

from collections import Counter
from math import prod

from advent.toolkit.limits import limited
from advent.year2022.day11 import Monkey, Relief, common_modulus, throw

Item = tuple[int, int]  # (holder, worry), between two rounds


def follow(monkeys: list[Monkey], item: Item, relief: Relief) -> tuple[Item, list[int]]:
    """Return an item one round later, and the monkeys that inspected it."""
    holder, worry = item
    inspectors: list[int] = []
    while not inspectors or holder > inspectors[-1]:
        inspectors.append(holder)
        holder, worry = throw(monkeys[holder], worry, relief)
    return (holder, worry), inspectors


def skip_laps(
    monkeys: list[Monkey], item: Item, relief: Relief, rounds: int
) -> Counter[int]:
    """Return how often each monkey inspects one item, playing no round twice."""
    routes: dict[Item, list[int]] = {}
    while item not in routes and len(routes) < rounds:
        following, routes[item] = follow(monkeys, item, relief)
        item = following
    tail = list(routes).index(item) if item in routes else rounds
    counts: Counter[int] = Counter()
    for index, route in enumerate(routes.values()):
        plays = 1 if index < tail else len(range(index, rounds, len(routes) - tail))
        for inspector in route:
            counts[inspector] += plays
    return counts


def part2(monkeys: list[Monkey]) -> int:
    """Return the monkey business after 10,000 rounds, with no division."""
    modulus = common_modulus(monkeys)
    inspections = limited(3_000_000, "the items need over 3,000,000 inspections")

    def relief(worry: int) -> int:
        next(inspections)
        return worry % modulus

    counts = Counter(dict.fromkeys(range(len(monkeys)), 0))
    for holder, monkey in enumerate(monkeys):
        for worry in monkey.worries:
            counts.update(skip_laps(monkeys, (holder, worry), relief, 10_000))
    return prod(sorted(counts.values())[-2:])
