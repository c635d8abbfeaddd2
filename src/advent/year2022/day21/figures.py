"""Figures for Monkey Math."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import tree
from advent.drawing.plots import axes
from advent.drawing.samples import sample
from advent.year2022.day21 import express, parse


def expressions() -> Canvas:
    """The sample as a tree. The values from humn up to root are expressions in x."""
    jobs = parse(sample(2022, 21))
    values = dict(express(jobs))
    children = {name: job[::2] for name, job in jobs.items() if len(job) == 3}
    labels = {}
    for name, (a, b) in values.items():
        term = "x" if a == 1 else f"{abs(float(a)):g}x"
        labels[name] = f"{b} − {term}" if a < 0 else term if a else f"{b}"
    path = [name for name, (a, _) in values.items() if a and name != "root"]
    labels["root"] = "="
    canvas = tree("root", children, labels=labels, marks={"blue": path}, spacing=62)
    return canvas.explain({"blue": "depends on humn"})


def plateau() -> Canvas:
    """A falling line meets 10 at x = 20 only. Rounded down, it is 10 at 19 as well."""
    a, b = dict(express(parse(sample(2022, 21))))["left"]
    line = [(x, float(a * x + b)) for x in range(16, 25)]
    canvas = axes(line, "humn", "left").line(line, "blue")
    canvas.line([(16, 10), (24, 10)], "green")
    for x, y in line:
        canvas.dot((x, y // 1), "orange")
    return canvas.explain({"blue": "exact", "orange": "with //", "green": "target"})
