"""Figures for Amphipod."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2021.day23 import (
    DOOR,
    KINDS,
    SQUARES,
    STOPS,
    Stage,
    homing,
    leavers,
    parking,
    parse,
    standing,
    tabulate,
)


def burrow(hallway: int, rooms: list[str]) -> Canvas:
    labels = {
        (x, 0): kind
        for kind in KINDS
        for x in STOPS
        if hallway & standing(kind, x) == standing(kind, x)
    }
    parked = list(labels)
    for door, room in zip(DOOR.values(), rooms, strict=True):
        labels |= {(door, y): kind for y, kind in enumerate(room, 3 - len(room))}
    rock = [(x, y) for x in range(11) for y in (1, 2) if x not in DOOR.values()]
    return board(
        range(11), range(3), {"faint": rock, "orange": parked}, labels=labels, cell=32
    )


def waste() -> Canvas:
    """A B going from the third room to the second wastes nothing only on square 5."""
    canvas = burrow(0, ["", "", "BC", ""])
    for x, (_, wasted) in zip(STOPS, parking("B", 6, False)(0), strict=True):
        canvas.cells([(x, 0)], "orange" if wasted else "blue")
        canvas.text((x, 0), wasted, on="orange" if wasted else "blue")
    for x in range(11):
        canvas.text((x, -0.9), x)
    return canvas.line([(6, 0.6), (6, -0.2)], arrow=True).line(
        [(4, 0), (4, 1.2)], arrow=True
    )


def ready_at(stage: Stage) -> str:
    return "".join(kind for kind, left in zip(KINDS, stage, strict=True) if not left)


def best_states(rooms: list[str]) -> list[tuple[Stage, int, int]]:
    """Return the stage, hallway and waste along a best solution, traced backwards."""
    table, queues = tabulate(rooms, 10), leavers(rooms)
    states: list[tuple[Stage, int, int]] = [((0, 0, 0, 0), 0, table[0, 0, 0, 0][0])]
    for _ in "".join(queues):
        stage, hallway, wasted = states[-1]
        settle = homing(ready_at(stage))
        sources = (
            (earlier, before, so_far)
            for room, door in enumerate(DOOR.values())
            for earlier in [(*stage[:room], stage[room] + 1, *stage[room + 1 :])]
            for before, so_far in table[earlier].items()
            for kind in queues[room][-earlier[room]]
            for new, extra in parking(kind, door, kind in ready_at(earlier))(before)
            if (settle(before | new), so_far + extra) == (hallway, wasted)
        )
        states.append(next(sources))
    return states[::-1]


def solution() -> Steps:
    """The sample is sorted by six decisions, each taking one amphipod from a room."""
    rooms = parse(sample(2021, 23))
    frames = []
    for stage, hallway, wasted in best_states(rooms):
        waiting = [q[len(q) - n :] for q, n in zip(leavers(rooms), stage, strict=True)]
        shown = []
        for kind, queue in zip(KINDS, waiting, strict=True):
            parked = hallway >> 11 * (1 + KINDS.index(kind)) & SQUARES
            away = parked.bit_count() + "".join(waiting).count(kind)
            shown.append(queue + kind * (2 - away))
        frames.append(burrow(hallway, shown))
        frames[-1].title = f"Still to leave: {stage}. Waste: {wasted}"
    return Steps(frames)
