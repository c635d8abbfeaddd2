"""Bound each state by playing it out with a factory for each kind of robot.

Each factory has its own copy of all the income. Buying greedily there delivers the
$k$th robot of every kind no later than any real plan does, by induction on time. So the
search is still exact.

**Cost.** $O(t)$ a node for $t$ minutes. Nodes that were expanded are kept, so that none
is expanded twice. It gives up after 500,000 nodes in one part.
"""

from collections.abc import Iterator
from math import prod

from advent.toolkit.limits import limited
from advent.year2022.day19 import Blueprint, State, choices


def bound(prices: Blueprint, state: State) -> int:
    """Return a number of geodes that no plan from a state can exceed."""
    _, for_ore, for_clay, for_obsidian, clay_price, for_geode, obsidian_price = prices
    left, ore, clay, obsidian, ore_robots, clay_robots, obsidian_robots, geodes = state
    # `ore` is never spent. A factory's bill covers its robots so far, and one more.
    ore_bill, clay_bill, obsidian_bill = for_ore, for_clay, for_obsidian
    geode_bill = for_geode
    for remaining in range(left - 1, 0, -1):
        if obsidian >= obsidian_price and ore >= geode_bill:
            obsidian -= obsidian_price
            geode_bill += for_geode
            geodes += remaining
        obsidian += obsidian_robots
        if clay >= clay_price and ore >= obsidian_bill:
            clay -= clay_price
            obsidian_bill += for_obsidian
            obsidian_robots += 1
        clay += clay_robots
        if ore >= clay_bill:
            clay_bill += for_clay
            clay_robots += 1
        if ore >= ore_bill:
            ore_bill += for_ore
            ore_robots += 1
            ore -= 1  # The new robot collects nothing in the minute of its order.
        ore += ore_robots
    return geodes


def best_scores(blueprints: list[Blueprint], minutes: int) -> Iterator[int]:
    """Yield the most geodes that each blueprint can open in some minutes."""
    nodes = limited(500_000, "the search needs over 500,000 states")
    for blueprint in blueprints:
        best, stack, seen = 0, [State(minutes)], set()
        while stack:
            next(nodes)
            state = stack.pop()
            best = max(best, state.geodes)
            if state not in seen and bound(blueprint, state) > best:
                seen.add(state)
                stack += reversed(list(choices(blueprint, state)))
        yield best


def part1(blueprints: list[Blueprint], *, minutes: int = 24) -> int:
    """Return the sum of the blueprints' quality levels."""
    scores = zip(blueprints, best_scores(blueprints, minutes), strict=True)
    return sum(blueprint.number * geodes for blueprint, geodes in scores)


def part2(blueprints: list[Blueprint], *, minutes: int = 32) -> int:
    """Return the product of the first three blueprints' geodes."""
    return prod(best_scores(blueprints[:3], minutes))
