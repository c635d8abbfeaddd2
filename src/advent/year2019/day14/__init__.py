r"""Work back from the fuel in topological order, and bisect on the amount of fuel.

Each chemical is handled after everything that consumes it, when its total demand $d$ is
known. A reaction that yields $q$ then runs $\lceil d/q \rceil$ times, and adds to the
demand for its ingredients. The ore needed never falls as the fuel rises, so part two
doubles the fuel until it is too dear, and then halves the gap.

**Input.** Every chemical but ore has exactly one reaction, and none is needed to make
itself. A demand of more than $10^{30}$ units is refused.

**Cost.** $O(m)$ for one amount of fuel, where $m$ counts the ingredients of all the
reactions. Part two takes $O(m \log f)$ to find an answer $f$.
"""

from collections import Counter
from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

MAX_DEMAND = 10**30


class Reaction(NamedTuple):
    """A way to make `batch` units of a product from amounts of some ingredients."""

    product: str
    batch: int
    ingredients: list[tuple[int, str]]


def parse_reaction(line: Line) -> Reaction:
    """Return the reaction on one line."""
    term = r"[1-9]\d* [A-Za-z]+"
    left, right = line.match(
        rf"({term}(?:, {term})*) => ({term})", "a reaction like '3 A, 2 ORE => 5 B'"
    )
    terms = map(str.split, [right, *left.split(", ")])
    (batch, product), *ingredients = ((int(amount), name) for amount, name in terms)
    return Reaction(product, batch, ingredients)


def consumers_first(recipes: dict[str, Reaction]) -> list[Reaction]:
    """Return the reactions, each before those that make its ingredients."""
    needs = {
        product: [name for _, name in reaction.ingredients]
        for product, reaction in recipes.items()
    }
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        raise InputError(f"{error.args[1][0]} is needed to make itself") from None
    if missing := {"FUEL", *order} - {"ORE", *recipes}:
        raise InputError(f"no reaction makes {min(missing)} (is this all the input?)")
    return [recipes[name] for name in reversed(order) if name != "ORE"]


def parse(text: str) -> list[Reaction]:
    """Return the reactions in the order in which to work back through them."""
    recipes: dict[str, Reaction] = {}
    for line in read_lines(text):
        reaction = parse_reaction(line)
        if reaction.product in recipes or reaction.product == "ORE":
            raise line.error("a product that has no other source")
        recipes[reaction.product] = reaction
    return consumers_first(recipes)


def demands(reactions: list[Reaction], fuel: int) -> Counter[str]:
    """Return how much of each chemical is needed to make some fuel."""
    demand = Counter(FUEL=fuel)
    for product, batch, ingredients in reactions:
        if demand[product] > MAX_DEMAND:
            raise InputError(f"over {MAX_DEMAND:.0e} units of {product} are needed")
        runs = (demand[product] + batch - 1) // batch
        for amount, name in ingredients:
            demand[name] += runs * amount
    return demand


def last_true(holds: Callable[[int], bool]) -> int:
    """Return the last number to pass a test that holds from 0 up to some point."""
    low, high = 0, 1
    while holds(high):
        low, high = high, 2 * high
    while high - low > 1:  # The test holds at low, and fails at high.
        middle = (low + high) // 2
        if holds(middle):
            low = middle
        else:
            high = middle
    return low


def part1(reactions: list[Reaction]) -> int:
    """Return the least ore that makes one unit of fuel."""
    return demands(reactions, 1)["ORE"]


def part2(reactions: list[Reaction], *, ore: int = 1_000_000_000_000) -> int:
    """Return the most fuel that can be made from a stock of ore."""
    return last_true(lambda fuel: demands(reactions, fuel)["ORE"] <= ore)
