"""A cheapest solution, with the burrow after each move."""

from collections.abc import Iterator

from advent.toolkit.errors import InputError
from advent.toolkit.steps import Step
from advent.year2021.day23 import Burrow, dijkstra, moves, organised, unfold


def best_route(rooms: list[str]) -> list[tuple[int, Burrow]]:
    """Return each burrow of a cheapest solution, with the energy spent up to there."""
    depth, visited = len(rooms[0]), []
    goal = organised(depth)
    for energy, burrow in dijkstra(rooms):
        visited.append((energy, burrow))
        if burrow == goal:
            break
    else:
        raise InputError("no sequence of moves sorts these amphipods")
    route = [visited.pop()]
    for energy, burrow in reversed(visited):
        total, after = route[-1]
        one_room_differs = sum(map(str.__ne__, burrow[1], after[1])) == 1
        if one_room_differs and (total - energy, after) in moves(burrow, depth):
            route.append((energy, burrow))
    return route[::-1]


def diagram(burrow: Burrow, depth: int) -> list[str]:
    """Return the rows of a burrow's picture."""
    hallway, rooms = burrow
    levels = zip(*(room.rjust(depth, ".") for room in rooms), strict=True)
    middle = [f"###{'#'.join(level)}###" for level in levels]
    return ["#" * 13, f"#{hallway}#", *middle, "#" * 13]


def show_part1(rooms: list[str]) -> Iterator[Step]:
    """Yield the start, and then each move with its energy."""
    depth, [(spent, before), *route] = len(rooms[0]), best_route(rooms)
    yield Step("The start", {"energy": 0, "so far": 0}, grid=diagram(before, depth))
    for total, after in route:
        [x] = [x for x in range(11) if before[0][x] != after[0][x]]
        old, new = before[0][x], after[0][x]
        title = f"{new} goes out to {x}" if old == "." else f"{old} goes home from {x}"
        values = {"energy": total - spent, "so far": total}
        yield Step(title, values, grid=diagram(after, depth))
        spent, before = total, after


def show_part2(rooms: list[str]) -> Iterator[Step]:
    """Yield the same for the unfolded burrow."""
    return show_part1(unfold(rooms))
