"""Figures for Operation Order."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import tree
from advent.drawing.layouts import Panels
from advent.year2020.day18 import Precedence, evaluate, parse, to_postfix


def expression_tree(text: str, precedence: Precedence, name: str) -> Canvas:
    """Return the tree whose postfix order the solver produces."""
    postfix = list(to_postfix(parse(text)[0], precedence))
    children: dict[int, list[int]] = {}
    roots: list[int] = []
    for node, token in enumerate(postfix):
        if token in precedence:
            children[node], roots = roots[-2:], roots[:-2]
        roots.append(node)
    return tree(
        roots[0],
        children,
        labels=dict(enumerate(postfix)),
        marks={"blue": children},
        title=f"{name}: {evaluate(postfix)}",
    )


def left_to_right() -> Canvas:
    """A tree with a multiplication at its root, above the sums 2 + 3 and 4 + 1."""
    return expression_tree("2 + 3 * (4 + 1)", {"+": 1, "*": 1}, "2 + 3 * (4 + 1)")


def rankings() -> Panels:
    """Three trees for 2 + 3 * 4 + 5, one for each way to rank the operators."""
    tables = {"Equal": (1, 1), "+ first": (2, 1), "* first": (1, 2)}
    return Panels(
        expression_tree("2 + 3 * 4 + 5", {"+": plus, "*": times}, name)
        for name, (plus, times) in tables.items()
    )
