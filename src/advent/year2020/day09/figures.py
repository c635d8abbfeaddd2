"""Figures for Encoding Error."""

from itertools import accumulate

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.year2020.day09 import find_run, is_pair_sum, part1

NUMBERS = [4, 7, 2, 9, 11, 13, 22, 29]


def windows() -> Steps:
    """A window of three slides along 4, 7, 2, 9, 11, 13, 22, 29, and fails at 29."""
    frames = []
    for index in range(3, len(NUMBERS)):
        target, places = NUMBERS[index], range(index - 3, index)
        window = {NUMBERS[x] for x in places}
        title = f"No two of them make {target}"
        if is_pair_sum(target, window):
            low = min(a for a in window if target - a in window)
            title = f"{target} = {low} + {target - low}"
        frame = board(
            range(len(NUMBERS)),
            range(1),
            {"blue": [(x, 0) for x in places], "orange": [(index, 0)]},
            labels={(x, 0): number for x, number in enumerate(NUMBERS)},
            cell=40,
            title=title,
        )
        frames.append(frame.explain({"blue": "window", "orange": "being checked"}))
    return Steps(frames)


def totals() -> Canvas:
    """The run 7, 2, 9, 11 lies between the running totals 4 and 33."""
    run = find_run(NUMBERS, part1(NUMBERS, preamble=3))
    start = NUMBERS.index(run[0])
    stop = start + len(run)
    sums = list(accumulate(NUMBERS, initial=0))
    canvas = board(
        range(len(NUMBERS)),
        range(1),
        {"blue": [(x, 0) for x in range(start, stop)]},
        labels={(x, 0): number for x, number in enumerate(NUMBERS)},
        cell=40,
        title=f"{sums[stop]} − {sums[start]} = {sum(run)}",
    )
    for x, total in enumerate(sums):
        canvas.line([(x - 0.5, 0.5), (x - 0.5, 0.8)], "plain")
        canvas.dot(
            (x - 0.5, 1.2), "orange" if x in (start, stop) else "plain", total, 15
        )
    return canvas.explain({"blue": "the run", "orange": "the totals at its ends"})
