"""A best route, one straight run at a time."""

from collections.abc import Iterator
from itertools import groupby

from advent.toolkit.errors import InputError
from advent.toolkit.steps import Step
from advent.year2023.day17 import (
    City,
    Moves,
    State,
    crucible_moves,
    dijkstra,
    ultra_moves,
)

NAMES = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}


def best_route(city: City, moves: Moves) -> list[State]:
    """Return the state after each step of a best route."""
    factory, route = max(city), []
    previous: dict[State, State] = {}
    for _, state in dijkstra(city, moves):
        # A crucible may stop wherever it may turn, which gives it two or three moves.
        if state[:2] == factory and len(moves(state)) > 1:
            break
        for after in moves(state):
            # Every way into a state pays for the same block, so the first is the best.
            previous.setdefault(after, state)
    else:
        raise InputError("no route ends in the corner")
    while state in previous:
        route.append(state)
        state = previous[state]
    return route[::-1]


def show_runs(city: City, moves: Moves) -> Iterator[Step]:
    """Yield each run with the heat that it loses, and then the route on the map."""
    corners, total = [(0, 0)], 0
    for heading, run in groupby(best_route(city, moves), lambda s: s[2:4]):
        blocks = [state[:2] for state in run]
        corners.append(blocks[-1])
        total += (loss := sum(city[block] for block in blocks))
        title = f"{len(blocks)} {NAMES[heading]} to {blocks[-1]}"
        yield Step(title, {"heat loss": loss, "so far": total})
    lines = groupby(city, key=lambda block: block[1])
    rows = ["".join(str(city[block]) for block in line) for _, line in lines]
    yield Step(
        "The whole route", {"so far": total}, grid=rows, lines={"route": [corners]}
    )


def show_part1(city: City) -> Iterator[Step]:
    """Yield a best route for the crucible."""
    return show_runs(city, crucible_moves)


def show_part2(city: City) -> Iterator[Step]:
    """Yield a best route for the ultra crucible."""
    return show_runs(city, ultra_moves)
