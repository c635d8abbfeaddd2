r"""Find the route of least heat loss with Dijkstra's algorithm.

The moves that a crucible may make depend on how it arrived, so a state is a block, a
heading and the number of steps taken in that heading. A heap hands out states in order
of heat loss, and the first one at the factory gives the answer. Part two has other
moves, and accepts only a state in which the crucible may stop.

**Cost.** $O(s \log s)$ time and $O(s)$ memory for $s$ states. There are up to 12 states
to a block in part one, and 40 in part two.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from advent.toolkit.errors import InputError

City = dict[tuple[int, int], int]  # (x, y) -> heat loss, with y growing downwards
State = tuple[int, int, int, int, int]  # x, y, dx, dy, steps in a straight line
Moves = Callable[[State], list[State]]


def parse(text: str) -> City:
    """Return the heat that is lost on entering each block."""
    rows = text.splitlines()
    return {(x, y): int(c) for y, row in enumerate(rows) for x, c in enumerate(row)}


def forward(state: State) -> State:
    """Return the state after one more step in the same direction."""
    x, y, dx, dy, straight = state
    return x + dx, y + dy, dx, dy, straight + 1


def turns(state: State) -> list[State]:
    """Return the states after a step to the left, and after a step to the right."""
    x, y, dx, dy, _ = state
    return [forward((x, y, dy, -dx, 0)), forward((x, y, -dy, dx, 0))]


def crucible_moves(state: State) -> list[State]:
    """Return the states that a crucible can be in after its next step."""
    *_, straight = state
    return turns(state) if straight == 3 else [forward(state), *turns(state)]


def dijkstra(city: City, moves: Moves) -> Iterator[tuple[int, State]]:
    """Yield the least heat loss of each state, and the state, from the lowest up."""
    heap = [(0, (0, 0, 1, 0, 0))]
    settled = set()
    while heap:
        loss, state = heappop(heap)
        if state in settled:
            continue
        settled.add(state)
        yield loss, state
        for after in moves(state):
            if (block := after[:2]) in city:
                heappush(heap, (loss + city[block], after))


def part1(city: City) -> int:
    """Return the least heat loss on the way to the factory."""
    factory = max(city)
    for loss, (x, y, *_) in dijkstra(city, crucible_moves):
        if (x, y) == factory:
            return loss
    raise InputError("no route reaches the corner in runs of 1 to 3")


def must_go_on(straight: int) -> bool:
    """Return whether an ultra crucible is moving, and can't yet turn or stop."""
    return 0 < straight < 4


def ultra_moves(state: State) -> list[State]:
    """Return the states that an ultra crucible can be in after its next step."""
    *_, straight = state
    if must_go_on(straight):
        return [forward(state)]
    return turns(state) if straight == 10 else [forward(state), *turns(state)]


def part2(city: City) -> int:
    """Return the least heat loss of an ultra crucible that stops at the factory."""
    factory = max(city)
    for loss, (x, y, *_, straight) in dijkstra(city, ultra_moves):
        if (x, y) == factory and not must_go_on(straight):
            return loss
    raise InputError("no route reaches the corner in runs of 4 to 10")
