"""Figures for Trick Shot."""

from advent.drawing.canvas import Canvas
from advent.drawing.layouts import Panels
from advent.drawing.plots import axes
from advent.drawing.samples import sample
from advent.year2021.day17 import parse
from advent.year2021.day17.fast import drift, height, hits_by_time


def shots() -> Panels:
    """Two arcs fall through the target. One has a point in it, and one jumps it."""
    target = parse(sample(2021, 17))
    panels = []
    for vy, outcome in (5, "hits"), (7, "misses"):
        title = f"(5, {vy}) {outcome}"
        canvas = axes([(0, -10), (20, 30)], "x", "y", size=(180, 360), title=title)
        corner = target.left - 0.5, target.bottom - 0.5
        canvas.box(corner, (target.right + 0.5, target.top + 0.5), "orange")
        path = [(drift(5, t), height(vy, t)) for t in range(2 * vy + 3)]
        canvas.line(path, "plain").explain({"orange": "target", "blue": "probe"})
        for point in path:
            canvas.dot(point, "blue", radius=3.5)
        panels.append(canvas)
    return Panels(panels)


def velocities() -> Canvas:
    """Rectangles of velocities that shrink, then stack up in the column vx = 5."""
    canvas = axes([(0, -10), (20, 10)], "vx", "vy", size=(350, 380))
    for steps, (vxs, vys) in hits_by_time(parse(sample(2021, 17))).items():
        corner = vxs.start - 0.5, vys.start - 0.5
        canvas.box(corner, (vxs.stop - 0.5, vys.stop - 0.5), "blue", steps)
    return canvas.explain({"blue": "hits, after this many steps"})
