"""Figures for Monkey Math."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import tree
from advent.drawing.plots import axes
from advent.drawing.samples import sample
from advent.year2022.day21 import parse, targets, yell


def undoing() -> Canvas:
    """The sample as a tree. Down the path, the targets are 10, 40, 60 and 20."""
    jobs = parse(sample(2022, 21))
    path = dict(targets(jobs))
    children = {name: jobs[name][::2] for name in ("root", *path) if name != "humn"}
    labels = {"root": "root"}
    for pair in children.values():
        for name in pair:
            labels[name] = f"{name} {path[name] if name in path else yell(jobs, name)}"
    canvas = tree(
        "root", children, labels=labels, marks={"blue": list(path)}, spacing=76
    )
    return canvas.explain({"blue": "must yell this", "plain": "known"})


def plateau() -> Canvas:
    """A falling line meets 10 at x = 20 only. Rounded down, it is 10 at 19 as well."""
    jobs = parse(sample(2022, 21))
    trials = {x: jobs | {"humn": [str(x)]} for x in range(16, 25)}
    line = [(x, yell(t, "diff") / yell(t, "four")) for x, t in trials.items()]
    canvas = axes(line, "humn", "left").line(line, "blue")
    canvas.line([(16, 10), (24, 10)], "green")
    for x, trial in trials.items():
        canvas.dot((x, yell(trial, "left")), "orange")
    return canvas.explain({"blue": "exact", "orange": "with //", "green": "target"})
