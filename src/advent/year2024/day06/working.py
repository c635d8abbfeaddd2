"""The patrol a leg at a time, and each obstruction that traps the guard."""

from collections.abc import Iterator
from itertools import groupby

from advent.toolkit.steps import Step
from advent.year2024.day06 import Cell, Lab, is_loop, obstructed, patrol

NAMES = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}


def rows_of(lab: Lab) -> list[str]:
    """Return the map as it is drawn."""
    rows = groupby(lab.cells.items(), key=lambda item: item[0][1])
    return ["".join(symbol for _, symbol in row) for _, row in rows]


def corners(lab: Lab) -> Iterator[Cell]:
    """Yield the guard's start and each cell where she turns, once round any loop."""
    seen = set()
    for _, leg in groupby(patrol(lab), key=lambda state: state[1]):
        yield (state := next(leg))[0]
        if state in seen:
            return
        seen.add(state)


def show_part1(lab: Lab) -> Iterator[Step]:
    """Yield each straight leg, with the count of cells up to its end."""
    rows, route, cells = rows_of(lab), [lab.guard], set()
    for heading, states in groupby(patrol(lab), key=lambda state: state[1]):
        leg = [cell for cell, _ in states]
        cells.update(leg)
        route = [*route, leg[-1]]
        title = f"She walks {NAMES[heading]} from {leg[0]} to {leg[-1]}"
        lines, guard = {"route": [route]}, {"guard": leg[-1:]}
        yield Step(title, {"visited": len(cells)}, grid=rows, lines=lines, points=guard)


def show_part2(lab: Lab) -> Iterator[Step]:
    """Yield each trap with its loop, in the order in which she reaches them."""
    rows, traps = rows_of(lab), 0
    _, *candidates = dict.fromkeys(cell for cell, _ in patrol(lab))
    for cell in candidates:
        if is_loop(trap := obstructed(lab, cell)):
            traps += 1
            yield Step(
                f"An obstruction at {cell} traps her",
                {"traps so far": traps},
                grid=rows,
                lines={"route": map(list, [corners(trap)])},
                points={"new obstruction": [cell]},
            )
    yield Step("In all", {"cells tried": len(candidates), "traps": traps})
