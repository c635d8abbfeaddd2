"""Figures for Restroom Redoubt."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Panels, Steps
from advent.drawing.plots import axes
from advent.drawing.samples import sample
from advent.toolkit.congruences import solve_congruences
from advent.year2024.day14 import frame, parse, touching
from advent.year2024.day14.fast import crowding, motions, part2, peak


def wrapping() -> Canvas:
    """A robot on a floor of 7 by 5, at seconds 0 to 4. It wraps round both edges."""
    robots = parse("p=1,0 v=2,-1")
    times = {frame(robots, seconds, 7, 5)[0]: seconds for seconds in range(5)}
    return board(range(7), range(5), {"blue": times}, labels=times, cell=34).explain(
        {"blue": "the robot"}
    )


def tree() -> Panels:
    """Scattered robots, and one second later a tree with strays around it."""
    robots, panels = parse(sample(2024, 14)), []
    picture = part2(robots)
    for seconds in picture - 1, picture:
        tiles = frame(robots, seconds, 101, 103)
        title = f"Second {seconds:,}: {touching(tiles)} robots touch"
        canvas = board(range(101), range(103), title=title, cell=3)
        panels.append(canvas.cells(set(tiles), "solid"))
    return Panels(panels)


def bands() -> Steps:
    """Noise, flat and upright bands in turn, and a tree where the bands crossed."""
    robots = parse(sample(2024, 14))
    across, down = map(peak, motions(robots), (101, 103))
    moments = {
        0: "no order",
        down: "the rows are right",
        across: "the columns are right",
        down + 103: "the same rows again",
        across + 101: "the same columns again",
        solve_congruences([(across, 101), (down, 103)]): "both at once",
    }
    return Steps(
        board(
            range(101),
            range(103),
            title=f"Second {seconds:,}: {remark}",
            cell=3,
        ).cells(set(frame(robots, seconds, 101, 103)), "solid")
        for seconds, remark in moments.items()
    )


def spikes() -> Panels:
    """Crowding against time is low and level on each axis, except for one spike."""
    across, down = motions(parse(sample(2024, 14)))
    panels = []
    for name, motion, size in ("column", across, 101), ("row", down, 103):
        scores, best = crowding(motion, size), peak(motion, size)
        points = list(enumerate(scores))
        canvas = axes(points, "seconds", f"pairs that share a {name}", size=(310, 180))
        canvas.line(points, "blue")
        canvas.text(points[best], f"second {best}", anchor="end", shift=(-8, 6))
        panels.append(canvas)
    return Panels(panels)


def two_clocks() -> Canvas:
    """Seconds 0 to 34 each fill one cell of a table with 5 columns and 7 rows."""
    seconds = {(t % 5, t % 7): t for t in range(35)}
    both = solve_congruences([(3, 5), (2, 7)])
    canvas = board(
        range(5),
        range(7),
        {
            "blue": [(3, y) for y in range(7)],
            "orange": [(x, 2) for x in range(5)],
            "solid": [(both % 5, both % 7)],
        },
        labels=seconds,
        cell=34,
    )
    for x in range(5):
        canvas.text((x, -0.9), x)
    for y in range(7):
        canvas.text((-0.9, y), y)
    canvas.text((2, -1.6), "t mod 5").text((-1.4, 3), "t mod 7", anchor="end")
    return canvas.explain(
        {"blue": "columns right", "orange": "rows right", "solid": "both"}
    )
