r"""Branch on the next robot to build, and bound with a factory that has looser rules.

A node of the search is the moment when a robot is finished. Its children are the four
robots that could come next, each ordered as soon as it is affordable. A geode robot is
credited at once with all that it will open. A node is dropped unless its bound beats
the best total so far, and no kind of robot is built beyond the rate at which its
mineral can be spent.

The bound gives each kind of robot its own factory and its own copy of all the income.
Buying greedily there delivers the $k$th robot of every kind no later than any real plan
does, by induction on time. So the search is exact, with no guessed rule or width.

**Input.** Costs are positive, and a blueprint may be wrapped over several lines. The
limits are 1,000 blueprints, 60 minutes, and 500,000 nodes for one part.

**Cost.** $O(t)$ a node for $t$ minutes. The number of nodes is exponential in $t$ at
worst. Those that were expanded are kept, so that none is expanded twice.
"""

from collections.abc import Iterable, Iterator
from math import prod
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

MAX_BLUEPRINTS = 1_000
MAX_MINUTES = 60
MAX_NODES = 500_000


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
    """Return the blueprints, each of which may run over several lines."""
    lines: list[Line] = []
    for number, words in read_lines(text):
        if lines and words.lstrip().startswith("Each") and len(lines[-1].text) < 200:
            lines[-1] = Line(lines[-1].number, f"{lines[-1].text} {words.lstrip()}")
        elif words:
            lines.append(Line(number, words))
    if len(lines) > MAX_BLUEPRINTS:
        raise InputError(f"expected at most {MAX_BLUEPRINTS:,} blueprints")
    pattern = (
        r"Blueprint N: Each ore robot costs N ore\. Each clay robot costs N ore\."
        r" Each obsidian robot costs N ore and N clay\."
        r" Each geode robot costs N ore and N obsidian\."
    ).replace("N", r"([1-9]\d*)")
    expected = "'Blueprint N:' and the costs of four robots, all above zero"
    return [Blueprint(*line.ints(pattern, expected)) for line in lines]


class State(NamedTuple):
    """The factory at the start of a minute."""

    left: int  # minutes, including this one
    ore: int = 0
    clay: int = 0
    obsidian: int = 0
    ore_robots: int = 1
    clay_robots: int = 0
    obsidian_robots: int = 0
    geodes: int = 0  # at the deadline, if nothing more is built


def wait(price: int, stock: int, robots: int) -> int:
    """Return the minutes until some robots have brought a stock up to a price."""
    return 0 if stock >= price else (price - stock + robots - 1) // robots


def choices(prices: Blueprint, state: State) -> Iterator[State]:
    """Yield the state just after each robot that could usefully be built next."""
    _, for_ore, for_clay, for_obsidian, clay_price, for_geode, obsidian_price = prices
    left, ore, clay, obsidian, ore_robots, clay_robots, obsidian_robots, geodes = state
    orders = []  # the kind of robot, and its price in ore, clay and obsidian
    if obsidian_robots:
        orders.append(("geode", for_geode, 0, obsidian_price))
    if clay_robots and obsidian_robots < obsidian_price:
        orders.append(("obsidian", for_obsidian, clay_price, 0))
    if clay_robots < clay_price:
        orders.append(("clay", for_clay, 0, 0))
    if ore_robots < max(for_clay, for_obsidian, for_geode):
        orders.append(("ore", for_ore, 0, 0))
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


def most_geodes(
    blueprint: Blueprint, minutes: int, budget: Iterable[int] = range(MAX_NODES)
) -> int:
    """Return the most geodes that a blueprint can open in some minutes."""
    if minutes > MAX_MINUTES:
        raise InputError(f"the search is limited to {MAX_MINUTES} minutes")
    best, stack, seen = 0, [State(minutes)], set()
    for _ in budget:
        if not stack:
            return best
        state = stack.pop()
        best = max(best, state.geodes)
        if state not in seen and bound(blueprint, state) > best:
            seen.add(state)
            stack += choices(blueprint, state)
    raise InputError(f"the search needs over {MAX_NODES:,} states")


def part1(blueprints: list[Blueprint], *, minutes: int = 24) -> int:
    """Return the sum of each blueprint's number times its geodes."""
    budget = iter(range(MAX_NODES))
    return sum(each.number * most_geodes(each, minutes, budget) for each in blueprints)


def part2(blueprints: list[Blueprint], *, minutes: int = 32) -> int:
    """Return the product of the first three blueprints' geodes."""
    budget = iter(range(MAX_NODES))
    return prod(most_geodes(each, minutes, budget) for each in blueprints[:3])
