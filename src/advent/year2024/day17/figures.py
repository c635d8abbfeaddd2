"""Figures for Chronospatial Computer."""

from itertools import islice

from advent.drawing.canvas import Canvas, Point, Tone
from advent.drawing.graphs import graph
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2024.day17 import extensions, parse, part2, prefixes, run


def staircase() -> Canvas:
    """Five passes see the octal digits 47153, 4715, 471, 47 and 4, and print once."""
    program, digits = parse(sample(2024, 17)).program, "47153"
    labels = {(x, y): digits[x] for y in range(5) for x in range(5 - y)}
    lowest = [(4 - y, y) for y in range(5)]
    canvas = board(
        range(5), range(5), {"blue": labels, "orange": lowest}, labels=labels, cell=34
    )
    for y, printed in enumerate(run(program, int(digits, 8))):
        canvas.text((-0.8, y), f"pass {y + 1}", anchor="end")
        canvas.text((4.8, y), f"prints {printed}", anchor="start")
    canvas.text((2, -0.9), "A, in octal")
    return canvas.explain({"orange": "dropped by this pass", "blue": "kept"})


def candidates() -> Steps:
    """Eight values are tried for each prefix. After 43, none prints what is wanted."""
    program = parse(sample(2024, 17)).program
    frames = []
    for prefix, lacking in islice(prefixes(program, 0, len(program)), 5):
        wanted = program[lacking - 1]
        kept = extensions(program, prefix, wanted)
        verdict = " and ".join(f"{a:o}" for a in kept) or "nothing, so go back"
        canvas = Canvas((46, 32), title=f"Wanted: {wanted}. Keep {verdict}.")
        canvas.text((-0.1, 0.5), "A", anchor="end").text(
            (-0.1, 1.5), "f(A)", anchor="end"
        )
        for x, a in enumerate(range(8 * prefix, 8 * prefix + 8)):
            tone: Tone = "green" if a in kept else "plain"
            canvas.box((x, 0), (x + 1, 1), tone, f"{a:o}")
            canvas.box((x, 1), (x + 1, 2), tone, next(run(program, a)))
        frames.append(canvas.explain({"green": "prints what is wanted"}))
    return Steps(frames)


def search_tree() -> Canvas:
    """The digits tried for the sample: one long chain, and a few short dead ends."""
    computer = parse(sample(2024, 17))
    program, answer = computer.program, part2(computer)
    places: dict[int, Point] = {}
    for a, lacking in islice(prefixes(program, 0, len(program)), 1, None):
        depth = len(program) - lacking
        right = a == answer >> 3 * (len(program) - depth)
        column = 0 if right else places[a // 8][0] or 1
        places[a] = -column if (column, depth) in places.values() else column, depth
        if a == answer:
            break
    canvas = graph(
        places,
        [(a // 8, a) for a in places if a // 8 in places],
        labels={a: a % 8 for a in places},
        marks={
            "orange": places,
            "green": [a for a, (x, _) in places.items() if x == 0],
        },
        spacing=(56, 40),
    )
    for depth, wanted in enumerate(reversed(program), 1):
        canvas.text((-1.5, depth), f"to print {wanted}", anchor="end")
    return canvas.explain({"green": "the answer", "orange": "tried and abandoned"})
