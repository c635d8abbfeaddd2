"""Figures for The Treachery of Whales."""

from advent.drawing.canvas import Canvas
from advent.drawing.plots import chart
from advent.drawing.samples import sample
from advent.year2021.day07 import parse, rising_fuel, total_fuel


def steady() -> Canvas:
    """Fuel against target is a chain of straight pieces, lowest at the middle crab."""
    crabs = sorted(parse(sample(2021, 7)))
    curve = [(target, total_fuel(crabs, target)) for target in range(crabs[-1] + 1)]
    canvas = chart({"fuel": curve}, "target", "fuel")
    for crab in crabs:
        canvas.dot(curve[crab], "orange")
    canvas.text(curve[crabs[len(crabs) // 2]], "median", shift=(0, -22))
    return canvas.explain({"orange": "a crab starts here"})


def rising() -> Canvas:
    """With rising costs the curve is a bowl, lowest at 5, beside the mean of 5.4."""
    crabs = sorted(parse(sample(2021, 7)))
    curve = [(target, rising_fuel(crabs, target)) for target in range(crabs[-1] + 1)]
    canvas = chart({"fuel": curve}, "target", "fuel", dots=True)
    mean = sum(crabs) / len(crabs)
    canvas.line([(mean, 50), (mean, 175)]).text((mean, 175), "mean", shift=(0, -10))
    for target in int(mean), int(mean) + 1:
        canvas.dot(curve[target], "orange")
    return canvas.explain({"orange": "the two candidates"})
