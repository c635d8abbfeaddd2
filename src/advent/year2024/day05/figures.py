"""Figures for Print Queue."""

from advent.drawing.graphs import graph, ring_layout
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2024.day05 import parse, reorder


def circle() -> Panels:
    """Five pages in a ring each precede the next two. Three of them have an order."""
    all_rules, updates = parse(sample(2024, 5))
    places = ring_layout([14, 62, 37, 85, 29])
    rules = [(first, later) for first, later in sorted(all_rules)]
    order = reorder(updates[3], all_rules)
    applying = [rule for rule in rules if set(rule) <= set(order)]
    title = "The rules within " + ", ".join(map(str, order))
    return Panels(
        [
            graph(places, rules, directed=True, title="All the rules"),
            graph(
                places, applying, directed=True, marks={"blue": order}, title=title
            ).explain({"blue": "in the update"}),
        ]
    )
