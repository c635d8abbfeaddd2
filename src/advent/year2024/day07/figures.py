"""Figures for Bridge Repair."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, tree_layout
from advent.year2024.day07 import parse, undo


def backwards() -> Canvas:
    """From 84, undoing the terms 4, 3 and 2 leaves 75, 16, 9 and 5."""
    [(target, terms)] = parse("84: 5 2 3 4")
    children: dict[int, list[int]] = {}
    moves: dict[tuple[int, int], str] = {}
    values = [target]
    for term in reversed(terms[1:]):
        for value in values:
            children[value] = sorted(undo({value}, term), reverse=True)
            for child in children[value]:
                moves[value, child] = ("−" if child + term == value else "÷") + str(
                    term
                )
        values = [child for value in values for child in children[value]]
    return graph(
        tree_layout(target, children),
        moves,
        directed=True,
        weights=moves,
        marks={"green": [terms[0]]},
        spacing=(80, 84),
    ).explain({"green": "the first term"})
