"""Figures for the guide to backtracking."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import tree

Chosen = tuple[int, ...]


def choices() -> Canvas:
    """A tree of sums of 7, 6, 4 and 3. Only 7 + 3 and 6 + 4 reach ten exactly."""
    numbers, target = (7, 6, 4, 3), 10
    children: dict[Chosen, list[Chosen]] = {}
    nodes: list[Chosen] = [()]
    for chosen in nodes:
        if sum(chosen) < target:
            later = numbers[numbers.index(chosen[-1]) + 1 :] if chosen else numbers
            children[chosen] = [(*chosen, number) for number in later]
            nodes += children[chosen]
    return tree(
        (),
        children,
        labels={chosen: "+".join(map(str, chosen)) or "start" for chosen in nodes},
        marks={
            "orange": [chosen for chosen in nodes if sum(chosen) > target],
            "green": [chosen for chosen in nodes if sum(chosen) == target],
        },
        spacing=(56, 60),
    ).explain({"orange": "over 10: abandoned", "green": "exactly 10"})
