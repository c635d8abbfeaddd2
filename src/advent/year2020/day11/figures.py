"""Figures for Seating System."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2020.day11 import adjacent, fast, parse, rounds, visible


def small_room() -> Steps:
    """A room of five seats by five fills, empties and settles in five rounds."""
    neighbours, side = adjacent(parse("LLLLL\n" * 5)), range(5)
    frames = []
    for number, occupied in enumerate(rounds(neighbours, tolerance=4)):
        title = f"After round {number}" if number else "At the start"
        labels = {seat: len(around & occupied) for seat, around in neighbours.items()}
        frame = board(
            side, side, {"blue": occupied}, labels=labels, cell=36, title=title
        )
        frames.append(frame.explain({"blue": "occupied", "plain": "empty"}))
    return Steps(frames)


def waves() -> Steps:
    """The undecided seats shrink from the corners of a room towards its middle."""
    plan = fast.parse(sample(2020, 11))
    squares = list(adjacent(parse(sample(2020, 11))))
    neighbours = fast.adjacent_table(plan)
    xs, ys = range(plan.shape[1]), range(plan.shape[0])
    frames = [board(xs, ys, {"orange": squares}, title="Every seat is undecided")]
    taken: list[int] = []
    for wave, seats in enumerate(fast.settle(neighbours, tolerance=4), 1):
        taken += seats.tolist()
        blocked = set(neighbours[taken].ravel().tolist()) - {fast.NO_SEAT}
        frame = board(
            xs,
            ys,
            {
                "orange": squares,
                "blue": [squares[seat] for seat in blocked],
                "solid": [squares[seat] for seat in taken],
            },
            title=f"Wave {wave}, after round {2 * wave}: {len(taken)} taken",
        )
        frames.append(frame)
    frames[0].explain({"orange": "undecided", "solid": "taken", "blue": "blocked"})
    return Steps(frames)


def sight() -> Canvas:
    """Arrows run from one seat across the floor, and stop at the next seat."""
    plan = parse("L..L...L.\n.L.......\n.....L...\nL..L..L.L\n...L.....\n.L.L....L")
    squares = visible(plan)
    x, y = viewer = 3, 3
    seen = sorted(squares[viewer] & squares.keys())
    canvas = board(
        range(9),
        range(6),
        {"orange": squares, "blue": seen, "solid": [viewer]},
        cell=34,
    )
    for square in seen:
        canvas.line([(x, y), square], arrow=True)
    return canvas.explain({"solid": "viewer", "blue": "seen", "orange": "not seen"})
