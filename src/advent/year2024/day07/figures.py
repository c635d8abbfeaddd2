"""Figures for Bridge Repair."""

from operator import add, mul

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, tree_layout
from advent.year2024.day07 import results
from advent.year2024.day07.fast import undo


def _tree(root: int, moves: dict[tuple[int, int], str], goal: int) -> Canvas:
    children: dict[int, list[int]] = {}
    for value, child in moves:
        children.setdefault(value, []).append(child)
    places = tree_layout(root, children)
    return graph(
        places,
        moves,
        directed=True,
        weights=moves,
        marks={"blue": [goal]},
        spacing=(80, 84),
    )


def forwards() -> Canvas:
    """From 5, the number 2 leads to 7 and 10, and then 4 to 11, 28, 14 and 40."""
    numbers = [5, 2, 4]
    moves: dict[tuple[int, int], str] = {}
    for used, number in enumerate(numbers[1:], 1):
        for value in results(numbers[:used], [add, mul]):
            plus, times = results([value, number], [add, mul])
            moves |= {(value, plus): f"+{number}", (value, times): f"×{number}"}
    return _tree(numbers[0], moves, 28).explain({"blue": "the test value"})


def backwards() -> Canvas:
    """From 84, undoing the numbers 4, 3 and 2 leaves 75, 16, 9 and 5."""
    values, moves = {84}, {}
    for number in 4, 3, 2:
        for value in sorted(values, reverse=True):
            for child in sorted(undo({value}, number, joining=False), reverse=True):
                sign = "−" if child + number == value else "/"
                moves[value, child] = f"{sign}{number}"
        values = undo(values, number, joining=False)
    return _tree(84, moves, 5).explain({"blue": "the first number"})
