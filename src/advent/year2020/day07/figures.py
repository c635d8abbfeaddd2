"""Figures for Handy Haversacks."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2020.day07 import GOLD, count_inside, holders_of, parse
from advent.year2020.day07.inputs import innermost_first

PLACES = {
    "pale teal": (0, 0),
    "deep plum": (2, 0),
    "dull rose": (1, 1),
    "shiny gold": (0, 2),
    "warm rust": (1, 3),
    "soft lime": (0, 4),
    "matt grey": (2, 4),
}


def holders() -> Canvas:
    """Seven colours joined by arrows. Teal, plum and rose lead to shiny gold."""
    rules = parse(sample(2020, 7))
    edges = {(outer, c): n for outer in rules for c, n in rules[outer].items()}
    return graph(
        PLACES,
        edges,
        directed=True,
        weights=edges,
        marks={"blue": holders_of(GOLD, rules), "solid": [GOLD]},
        spacing=(130, 62),
    ).explain({"blue": "holds shiny gold", "solid": "the start"})


def totals() -> Steps:
    """The totals are filled in from grey to gold: 0, 4, 15 and 37."""
    rules = parse(sample(2020, 7))
    inside = {c: count_inside(c, rules) for c in innermost_first(GOLD, rules)}
    edges = {(outer, c): n for outer in inside for c, n in rules[outer].items()}
    labels = {colour: colour.split()[1] + ": ?" for colour in inside}
    frames = []
    for colour, total in inside.items():
        labels[colour] = labels[colour].replace("?", str(total))
        terms = [f"{n} × (1 + {inside[c]})" for c, n in rules[colour].items()]
        canvas = graph(
            {c: PLACES[c] for c in inside},
            edges,
            directed=True,
            labels=labels,
            weights=edges,
            marks={"solid": [colour], "blue": rules[colour]},
            spacing=(130, 62),
            title=f"{colour} holds {' + '.join(terms) or 'nothing'}",
        )
        frames.append(canvas.explain({"solid": "being counted", "blue": "looked up"}))
    return Steps(frames)
