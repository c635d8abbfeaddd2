"""Figures for Factory."""

from operator import xor

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, layer_layout
from advent.drawing.grids import board
from advent.drawing.samples import sample
from advent.year2025.day10 import FIELD, Halver, every_subset, pack, parse


def name(subset: int) -> str:
    """Return the letters of a subset of the four buttons."""
    return "".join(letter for bit, letter in enumerate("ABCD") if subset >> bit & 1)


def patterns() -> Canvas:
    """The lights of all sixteen subsets of four buttons. AB and C match the goal."""
    machine = parse(sample(2025, 10))[0]
    goal = sum(1 << light for light in machine.lit)
    buttons = (sum(1 << light for light in wires) for wires in machine.buttons)
    canvas = Canvas((22, 30))
    for subset, pattern in enumerate(every_subset(buttons, xor)):
        left, y = subset // 8 * 8, subset % 8
        if pattern == goal:
            canvas.box((left - 2.8, y - 0.45), (left + 2.8, y + 0.45), "blue")
        canvas.text((left - 0.8, y), name(subset) or "none", anchor="end", on="plain")
        for light in range(3):
            lit = pattern >> light & 1
            canvas.dot((left + light, y), "solid" if lit else "plain", radius=7)
    return canvas.explain({"solid": "on", "blue": "matches the goal"})


def digits() -> Canvas:
    """The counts 3, 1, 2 and 0 in binary. The ones are A and B, the twos A and C."""
    counts = 3, 1, 2, 0
    bits = {(x, y): count >> y & 1 for x, count in enumerate(counts) for y in range(3)}
    ones = [spot for spot, bit in bits.items() if bit]
    canvas = board(range(4), range(3), {"blue": ones}, labels=bits, cell=36)
    for x, count in enumerate(counts):
        canvas.text((x, -0.9), "ABCD"[x]).text((x, 2.9), count)
    for y in range(3):
        subset = sum(bits[x, y] << x for x in range(4))
        canvas.text((-0.8, y), f"worth {2**y}", anchor="end")
        canvas.text((3.8, y), name(subset) or "none", anchor="start")
    return canvas.text((-0.8, 2.9), "presses", anchor="end")


def rounds() -> Canvas:
    """Three rounds halve the targets 5,4,3 down to zero. The cheapest route costs 6."""
    machine = parse(sample(2025, 10))[0]
    halver, start = Halver(machine), pack(machine.targets)
    layers, weights = [{start: 0}], {}
    for depth in range(3):
        for before in layers[-1]:
            for after in halver.halve({before: 0}, 1):
                subset = halver.effects.index(before - 2 * after)
                weights[(depth, before), (depth + 1, after)] = name(subset) or "none"
        layers.append(halver.halve(layers[-1], 2**depth))
    labels = {
        (depth, rest): ",".join(str((rest >> FIELD * n) % 2**FIELD) for n in range(3))
        + f" ({cost})"
        for depth, layer in enumerate(layers)
        for rest, cost in layer.items()
    }
    places = layer_layout([(d, r) for r in layer] for d, layer in enumerate(layers))
    best = [(0, start), (1, pack([2, 1, 1])), (2, 0), (3, 0)]
    canvas = graph(
        places,
        weights,
        directed=True,
        labels=labels,
        weights=weights,
        marks={"blue": best},
        spacing=(115, 88),
    )
    for depth in range(3):
        canvas.text((-1.4, depth + 0.5), f"worth {2**depth}")
    return canvas.explain({"blue": "cheapest route"})
