r"""Find the cheapest way to sort the burrow with Dijkstra's algorithm.

A state is the hallway and the four rooms. A move is a whole walk: from a room to a
place in the hallway, or from the hallway to the walker's own room. A walk from room to
room is two such moves, for the same energy. When somebody can go home, that is the only
move tried, since putting it off saves nothing. Part two has deeper rooms.

**Cost.** $O(m \log m)$ time and $O(m)$ memory, for $m$ moves between reachable states.
There are at most 28 moves from a state.
"""

import re
from collections.abc import Iterator
from heapq import heappop, heappush

from advent.toolkit.errors import InputError

KINDS = "ABCD"
ENERGY = {"A": 1, "B": 10, "C": 100, "D": 1000}
DOOR = {"A": 2, "B": 4, "C": 6, "D": 8}
STOPS = (0, 1, 3, 5, 7, 9, 10)

Burrow = tuple[str, tuple[str, ...]]  # the hallway, and each room from the top down
Move = tuple[int, Burrow]  # the energy spent, and the burrow afterwards


def parse(text: str) -> list[str]:
    """Return who is in each room, from the top down."""
    letters = "".join(re.findall("[A-D]", text))
    return [letters[room::4] for room in range(4)]


def is_clear(hallway: str, start: int, end: int) -> bool:
    """Return whether a walk is free of amphipods, not counting its first square."""
    squares = hallway[start + 1 : end + 1] if start < end else hallway[end:start]
    return squares == "." * len(squares)


def has_stranger(room: str, owner: str) -> bool:
    """Return whether a room holds an amphipod of another kind."""
    return room != owner * len(room)


def changed(burrow: Burrow, x: int, symbol: str, index: int, room: str) -> Burrow:
    """Return a burrow with one square of the hallway and one room replaced."""
    hallway, rooms = burrow
    new_hallway = hallway[:x] + symbol + hallway[x + 1 :]
    return new_hallway, (*rooms[:index], room, *rooms[index + 1 :])


def moves_out(burrow: Burrow, depth: int) -> Iterator[Move]:
    """Yield every move from a room to the hallway."""
    hallway, rooms = burrow
    for index, owner in enumerate(KINDS):
        room, door = rooms[index], DOOR[owner]
        if has_stranger(room, owner):
            kind, climb = room[0], depth - len(room) + 1
            for x in STOPS:
                if is_clear(hallway, door, x):
                    energy = (climb + abs(x - door)) * ENERGY[kind]
                    yield energy, changed(burrow, x, kind, index, room[1:])


def moves_home(burrow: Burrow, depth: int) -> Iterator[Move]:
    """Yield every move from the hallway to a room."""
    hallway, rooms = burrow
    for x, kind in enumerate(hallway):
        if kind != ".":
            index, door = KINDS.index(kind), DOOR[kind]
            room = rooms[index]
            if not has_stranger(room, kind) and is_clear(hallway, x, door):
                energy = (abs(x - door) + depth - len(room)) * ENERGY[kind]
                yield energy, changed(burrow, x, ".", index, kind + room)


def moves(burrow: Burrow, depth: int) -> list[Move]:
    """Return one move home if there is any, or else all the moves out."""
    return list(moves_home(burrow, depth))[:1] or list(moves_out(burrow, depth))


def dijkstra(rooms: list[str]) -> Iterator[tuple[int, Burrow]]:
    """Yield each reachable burrow with its least energy, from the lowest up."""
    start, depth = ("." * 11, tuple(rooms)), len(rooms[0])
    heap, best = [(0, start)], {start: 0}
    while heap:
        energy, burrow = heappop(heap)
        if energy > best[burrow]:
            continue  # A cheaper way here was found after this one was pushed.
        yield energy, burrow
        for cost, after in moves(burrow, depth):
            if after not in best or energy + cost < best[after]:
                best[after] = energy + cost
                heappush(heap, (energy + cost, after))


def organised(depth: int) -> Burrow:
    """Return the burrow in which everybody is home."""
    return "." * 11, tuple(kind * depth for kind in KINDS)


def least_energy(rooms: list[str]) -> int:
    """Return the least energy that brings every amphipod home."""
    goal = organised(len(rooms[0]))
    for energy, burrow in dijkstra(rooms):
        if burrow == goal:
            return energy
    raise InputError("no sequence of moves sorts these amphipods")


def part1(rooms: list[str]) -> int:
    """Return the least energy that sorts the rooms."""
    return least_energy(rooms)


def unfold(rooms: list[str]) -> list[str]:
    """Return the rooms with the two hidden rows put in."""
    middles = zip(rooms, ("DD", "CB", "BA", "AC"), strict=True)
    return [room[0] + middle + room[1] for room, middle in middles]


def part2(rooms: list[str]) -> int:
    """Return the least energy that sorts the unfolded rooms."""
    return least_energy(unfold(rooms))
