"""Figures for Keypad Conundrum."""

from itertools import accumulate, pairwise

from advent.drawing.canvas import Canvas, Point, Tone
from advent.drawing.grids import board
from advent.drawing.layouts import Panels, Steps
from advent.toolkit.grid import find_points
from advent.year2024.day21 import (
    DIRECTIONAL,
    NUMERIC,
    Keypad,
    all_routes,
    arrow_costs,
    price,
)


def draw_keypad(keypad: Keypad, title: str) -> Canvas:
    """Return a keypad with its gap filled in."""
    keys = {(x, y): k for y, row in enumerate(keypad) for x, k in enumerate(row)}
    gap = find_points(keypad, " ")
    rows = range(len(keypad))
    canvas = board(range(3), rows, {"solid": gap}, labels=keys, cell=48, title=title)
    return canvas.explain({"solid": "gap"})


def keypads() -> Panels:
    """The door's keypad of digits and the keypad of arrows, each with one gap."""
    return Panels(
        [draw_keypad(NUMERIC, "Numeric"), draw_keypad(DIRECTIONAL, "Directional")]
    )


def layers() -> Canvas:
    """Four rows of boxes: the key 5, and under each key the presses that produce it."""
    rows = [["5"]]
    for robots, keypad in (2, NUMERIC), (1, DIRECTIONAL), (0, DIRECTIONAL):
        choices, costs = all_routes(keypad), arrow_costs(robots)
        moves = pairwise("A" + "".join(rows[-1]))
        best = (min((price(r, costs), r) for r in choices[move]) for move in moves)
        rows.append([route for _, route in best])
    canvas = Canvas((17, 40))
    edges = list(range(len("".join(rows[-1])) + 1))
    for y, name in (3, "you"), (2, "pad 1"), (1, "pad 2"), (0, "door"):
        for key, (left, right) in zip("".join(rows[y]), pairwise(edges), strict=True):
            tone: Tone = "plain" if key in "<>^v" else "blue"
            canvas.box((left, y), (right, y + 0.8), tone, key)
        canvas.text((0, y + 0.4), name, anchor="end", shift=(-8, 0))
        edges = [edges[end] for end in accumulate(map(len, rows[y]), initial=0)]
    return canvas.explain({"plain": "an arrow", "blue": "any other key"})


def corners() -> Panels:
    """Two routes from A to 5 with one turn each, and the only such route to 4."""
    steps = {"<": (-1, 0), ">": (1, 0), "^": (0, -1), "v": (0, 1)}
    choices, panels = all_routes(NUMERIC), []
    tones: tuple[Tone, ...] = ("blue", "orange")
    for key in "54":
        options = sorted(choices["A", key], reverse=True)
        canvas = draw_keypad(NUMERIC, f"To {key}: " + " or ".join(options))
        for tone, route, shift in zip(tones, options, (0.25, -0.25), strict=False):
            path: list[Point] = [(2 + shift, 3 - shift)]
            for dx, dy in map(steps.__getitem__, route[:-1]):
                path.append((path[-1][0] + dx, path[-1][1] + dy))
            canvas.line(path, tone, arrow=True)
            canvas.explain({tone: "up first" if route[0] == "^" else "left first"})
        panels.append(canvas)
    return Panels(panels)


def tables() -> Steps:
    """The 25 costs on a directional keypad, from all ones to four robots away."""
    keys, frames = "A^>v<", []
    for robots in range(5):
        costs = arrow_costs(robots)
        labels: dict[tuple[int, int], object] = {
            (keys.index(b), keys.index(a)): cost for (a, b), cost in costs.items()
        }
        title = f"Pad {robots}" if robots else "Your own keypad"
        marks = [(index, index) for index in range(5)]
        canvas = board(
            range(5), range(5), {"blue": marks}, labels=labels, cell=40, title=title
        )
        for index, key in enumerate(keys):
            canvas.text((index, -0.85), key).text((-0.85, index), key)
        canvas.explain({"blue": "the same key again"})
        frames.append(canvas.text((2, -1.35), "to").text((-1.7, 2), "from"))
    return Steps(frames)
