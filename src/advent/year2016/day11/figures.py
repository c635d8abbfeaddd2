"""Figures for Radioisotope Thermoelectric Generators."""

from collections import Counter
from itertools import combinations

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Panels, Steps
from advent.drawing.plots import chart
from advent.drawing.samples import sample
from advent.toolkit.search import cheapest_first
from advent.year2016.day11 import State, crossings, moves, parse, unit


def state_of(lift: int, floors: list[int]) -> State:
    """Return the state for items listed as chip, generator, chip, generator."""
    return lift, sum(map(unit, floors[::2], floors[1::2]))


def building(lift: int, floors: list[int], title: str) -> Canvas:
    """Return four floors, with a column for the lift and one for each item."""
    cells = [(x, -floor) for x, floor in enumerate(floors, 1)]
    canvas = board(
        range(len(floors) + 1),
        range(-4, 0),
        {"solid": [(0, -lift)], "blue": cells[::2], "orange": cells[1::2]},
        labels={cell: "tTnNzZ"[cell[0] - 1] for cell in cells},
        title=title,
    )
    for floor in range(1, 5):
        canvas.text((-1, -floor), floor)
    return canvas.explain({"solid": "lift", "blue": "chip", "orange": "generator"})


def renaming() -> Panels:
    """Two buildings that differ only in that tin and neon have changed places."""
    return Panels(
        building(2, floors, f"tin {tuple(floors[:2])}, neon {tuple(floors[2:])}")
        for floors in ([1, 2, 3, 3], [3, 3, 1, 2])
    )


def plan() -> Steps:
    """Thirteen trips bring three pairs to the top floor, with the estimate for each."""
    left = dict(cheapest_first((4, 3 * unit(4, 4)), moves))  # Trips can be reversed.
    lift, floors = 1, [f for pair in parse(sample(2016, 11)).values() for f in pair]
    frames = []
    for trips in range(left[state_of(lift, floors)], -1, -1):
        needed = crossings(state_of(lift, floors))
        title = f"Trips left: {trips}. Estimate: {sum(needed)}."
        frames.append(building(lift, floors, title))
        for floor, count in enumerate(needed, 1):
            frames[-1].text((6.7, -floor - 0.5), f"← {count}", anchor="start")
        here = [item for item, floor in enumerate(floors) if floor == lift]
        options = [
            (to, [to if item in load else f for item, f in enumerate(floors)])
            for load in (*combinations(here, 2), *combinations(here, 1))
            for to in sorted({lift + 1, lift - 1} - {0, 5})
        ]
        lift, floors = min(options, key=lambda o: left.get(state_of(*o), len(left)))
    return Steps(frames)


def effort() -> Canvas:
    """States visited at each distance: a broad hump without the estimate, few with."""
    pairs = [*parse(sample(2016, 11)).values(), (1, 1), (1, 1)]
    start, goal = (1, sum(unit(*pair) for pair in pairs)), len(pairs) * unit(4, 4)
    series = {}
    for name, search in {
        "without the estimate": cheapest_first(start, moves),
        "with it": cheapest_first(start, moves, lambda state: sum(crossings(state))),
    }.items():
        visited: Counter[int] = Counter()
        for (_, tally), trips in search:
            visited[trips] += 1
            if tally == goal:
                break
        series[f"{name}: {visited.total():,} states"] = sorted(visited.items())
    return chart(series, "trips from the start", "states visited")
