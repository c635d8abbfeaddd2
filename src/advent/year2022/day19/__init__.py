"""Search depth first over the order of the robots, and prune with safe rules only.

A node of the search is the moment when a robot is finished. Its children are the four
robots that could come next, each ordered as soon as it is affordable. A geode robot is
credited at once with all that it will open. No kind of robot is built beyond the rate
at which its mineral can be spent, and a node is dropped if a free geode robot in every
remaining minute wouldn't beat the best total so far. The search is exact.

**Cost.** Exponential in the minutes at worst, with memory linear in them.
"""

import re
from collections.abc import Iterator
from math import prod
from typing import NamedTuple


class Blueprint(NamedTuple):
    """A blueprint's number, and the six prices in it."""

    number: int
    ore_for_ore: int
    ore_for_clay: int
    ore_for_obsidian: int
    clay_for_obsidian: int
    ore_for_geode: int
    obsidian_for_geode: int


def parse(text: str) -> list[Blueprint]:
    """Return the blueprints."""
    pieces = text.split("Blueprint")[1:]
    return [Blueprint(*map(int, re.findall(r"\d+", piece))) for piece in pieces]


class State(NamedTuple):
    """The factory at the start of a minute."""

    left: int  # minutes, including this one
    ore: int = 0
    clay: int = 0
    obsidian: int = 0
    ore_robots: int = 1
    clay_robots: int = 0
    obsidian_robots: int = 0
    geodes: int = 0


def wait(price: int, stock: int, robots: int) -> int:
    """Return the minutes until some robots have brought a stock up to a price."""
    return 0 if stock >= price else (price - stock + robots - 1) // robots


def choices(prices: Blueprint, state: State) -> Iterator[State]:
    """Yield the state just after each robot that could usefully be built next."""
    _, for_ore, for_clay, for_obsidian, clay_price, for_geode, obsidian_price = prices
    left, ore, clay, obsidian, ore_robots, clay_robots, obsidian_robots, geodes = state
    orders = []  # the kind of robot, and its price in ore, clay and obsidian
    if ore_robots < max(for_clay, for_obsidian, for_geode):
        orders.append(("ore", for_ore, 0, 0))
    if clay_robots < clay_price:
        orders.append(("clay", for_clay, 0, 0))
    if clay_robots and obsidian_robots < obsidian_price:
        orders.append(("obsidian", for_obsidian, clay_price, 0))
    if obsidian_robots:
        orders.append(("geode", for_geode, 0, obsidian_price))
    for kind, ore_paid, clay_paid, obsidian_paid in orders:
        taken = 1 + max(
            wait(ore_paid, ore, ore_robots),
            wait(clay_paid, clay, clay_robots),
            wait(obsidian_paid, obsidian, obsidian_robots),
        )
        if taken < left:
            yield State(
                left - taken,
                ore + taken * ore_robots - ore_paid,
                clay + taken * clay_robots - clay_paid,
                obsidian + taken * obsidian_robots - obsidian_paid,
                ore_robots + (kind == "ore"),
                clay_robots + (kind == "clay"),
                obsidian_robots + (kind == "obsidian"),
                geodes + (left - taken) * (kind == "geode"),
            )


def upper_bound(state: State) -> int:
    """Return the geodes that there would be with a free geode robot every minute."""
    return state.geodes + state.left * (state.left - 1) // 2


def most_geodes(blueprint: Blueprint, minutes: int) -> int:
    """Return the most geodes that a blueprint can open in some minutes."""

    def explore(state: State, best: int) -> int:
        best = max(best, state.geodes)
        if upper_bound(state) > best:
            for following in choices(blueprint, state):
                best = explore(following, best)
        return best

    return explore(State(minutes), 0)


def part1(blueprints: list[Blueprint], *, minutes: int = 24) -> int:
    """Return the sum of the blueprints' quality levels."""
    return sum(each.number * most_geodes(each, minutes) for each in blueprints)


def part2(blueprints: list[Blueprint], *, minutes: int = 32) -> int:
    """Return the product of the first three blueprints' geodes."""
    return prod(most_geodes(each, minutes) for each in blueprints[:3])
