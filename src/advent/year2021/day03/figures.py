"""Figures for Binary Diagnostic."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board, grid
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2021.day03 import gamma_bits, narrow, parse


def votes() -> Canvas:
    """Seven numbers of four bits, with the commoner bit of each column marked."""
    report = parse(sample(2021, 3))
    gamma = gamma_bits(report)
    spots = [(x, y) for y in range(len(report)) for x in range(len(gamma))]
    canvas = grid(
        report, {"blue": [(x, y) for x, y in spots if report[y][x] == gamma[x]]}
    )
    for x, bit in enumerate(gamma):
        canvas.text((x, len(report)), bit).text((x, len(report) + 0.8), 1 - int(bit))
    canvas.text((-0.7, len(report)), "gamma", anchor="end")
    canvas.text((-0.7, len(report) + 0.8), "epsilon", anchor="end")
    return canvas.explain({"blue": "in the majority"})


def narrowing() -> Steps:
    """The oxygen search drops rows, column by column, until one is left."""
    report = candidates = parse(sample(2021, 3))
    xs, ys, frames = range(len(report[0])), range(len(report)), []
    for place in xs:
        kept = narrow(candidates, place, majority=True)
        rows = [y for y in ys if report[y] in candidates]
        ones = sum(number[place] == "1" for number in candidates)
        tally = f"zeros {len(candidates) - ones}, ones {ones}"
        frame = board(
            xs,
            ys,
            {
                "orange": [(place, y) for y in rows],
                "blue": [(place, y) for y in rows if report[y] in kept],
            },
            labels={(x, y): report[y][x] for y in rows for x in xs},
            title=f"Column {place + 1}: {tally}",
        )
        frames.append(frame.explain({"blue": "kept", "orange": "dropped"}))
        candidates = kept
    return Steps(frames)
