"""Figures for Factory."""

from collections.abc import Iterable

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph
from advent.drawing.grids import board
from advent.drawing.samples import sample
from advent.year2025.day10 import (
    button_subsets,
    fewest_presses,
    halvings,
    lights_after,
    parse,
    subsets_by_pattern,
)


def name(buttons: Iterable[int]) -> str:
    """Return the letters of some of the four buttons."""
    return "".join("ABCD"[button] for button in buttons) or "none"


def patterns() -> Canvas:
    """The lights of all sixteen subsets of four buttons. AB and C match the goal."""
    machine = parse(sample(2025, 10))[0]
    canvas = Canvas((22, 30))
    for place, pressed in enumerate(button_subsets(machine)):
        left, y, pattern = place // 8 * 8, place % 8, lights_after(pressed)
        label = name(map(machine.buttons.index, pressed))
        if pattern == machine.lit:
            canvas.box((left - 2.8, y - 0.45), (left + 2.8, y + 0.45), "blue")
        canvas.text((left - 0.8, y), label, anchor="end", on="plain")
        for light in range(3):
            lit = light in pattern
            canvas.dot((left + light, y), "solid" if lit else "plain", radius=7)
    return canvas.explain({"solid": "on", "plain": "off", "blue": "matches the goal"})


def digits() -> Canvas:
    """The counts 3, 1, 2 and 0 in binary. The ones are A and B, the twos A and C."""
    counts = 3, 1, 2, 0
    bits = {(x, y): count >> y & 1 for x, count in enumerate(counts) for y in range(3)}
    ones = [spot for spot, bit in bits.items() if bit]
    canvas = board(range(4), range(3), {"blue": ones}, labels=bits, cell=36)
    for x, count in enumerate(counts):
        canvas.text((x, -0.9), "ABCD"[x]).text((x, 2.9), count)
    for y in range(3):
        subset = [x for x in range(4) if bits[x, y]]
        canvas.text((-0.8, y), f"worth {2**y}", anchor="end")
        canvas.text((3.8, y), name(subset), anchor="start")
    return canvas.text((-0.8, 2.9), "presses", anchor="end")


def recursion() -> Canvas:
    """The targets 5,4,3 are halved down to zero. The cheapest route takes 6 presses."""
    machine = parse(sample(2025, 10))[0]
    table = subsets_by_pattern(machine)
    places: dict[tuple[int, ...], tuple[float, float]] = {
        (5, 4, 3): (0, 0),
        (2, 1, 1): (-0.55, 1),
        (2, 2, 1): (0.55, 1),
        (1, 0, 0): (-1.2, 2),
        (0, 1, 0): (1.2, 2),
        (0, 0, 0): (0, 3),
    }
    moves = {
        (targets, half): name(map(machine.buttons.index, pressed))
        for targets in places
        if any(targets)
        for pressed, half in halvings(table, targets)
    }
    costs = {t: fewest_presses(machine._replace(targets=t)) for t in places}
    return graph(
        places,
        moves,
        directed=True,
        labels={t: f"{','.join(map(str, t))} ({cost})" for t, cost in costs.items()},
        weights=moves,
        marks={"blue": [(5, 4, 3), (2, 1, 1), (0, 0, 0)]},
        spacing=(105, 84),
    ).explain({"blue": "cheapest route"})
