"""The colours that hold shiny gold, and the total inside each colour in it."""

from collections.abc import Iterator

from advent.toolkit.search import breadth_first
from advent.toolkit.steps import Step
from advent.year2020.day07 import GOLD, Rules, count_inside, holders_of


def show_part1(rules: Rules) -> Iterator[Step]:
    """Yield each holder as it is found, with a bag in it that leads to shiny gold."""
    found = {GOLD}
    for number, colour in enumerate(holders_of(GOLD, rules), 1):
        inner = min(found.intersection(rules[colour]))
        yield Step(colour, {"because it holds": inner, "colours so far": number})
        found.add(colour)
    yield Step("In all", {"colours": len(found) - 1})


def show_part2(rules: Rules) -> Iterator[Step]:
    """Yield the sum for each colour inside shiny gold, the emptiest first."""
    reached = breadth_first(GOLD, lambda colour: rules[colour])
    inside = {colour: count_inside(colour, rules) for colour, _ in reached}
    for colour in sorted(inside, key=inside.__getitem__):
        terms = [f"{n} × (1 + {inside[inner]})" for inner, n in rules[colour].items()]
        values = {"sum": " + ".join(terms) or "empty", "bags inside": inside[colour]}
        yield Step(colour, values)
