"""Figures for Beacon Scanner."""

from collections import Counter

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import board
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2021.day19 import assemble, orientations, parse
from advent.year2021.day19.fast import index_distances

KNOWN = [(1, 1, 0), (4, 1, 0), (1, 3, 0)]
SEEN = [(-3, 4, 0), (-3, 1, 0), (-1, 4, 0)]


def voting() -> Steps:
    """Three votes for a scanner's position scatter, until one turn unites them."""
    turns = {
        "No turn": 0,
        "A half turn": 2,
        "A quarter turn clockwise": 3,
        "A quarter turn anticlockwise": 1,
    }
    frames = []
    for name, rotation in turns.items():
        pairs = list(zip(KNOWN, orientations(SEEN)[rotation], strict=True))
        arrows = [((x - u, v - y), (x, -y)) for (x, y, _), (u, v, _) in pairs]
        canvas = board(range(-4, 9), range(-8, 5), cell=24, title=name)
        for vote, beacon in arrows:
            canvas.line([vote, beacon], "plain").dot(beacon, "blue", radius=7)
        for vote, count in Counter(vote for vote, _ in arrows).items():
            canvas.dot(vote, "orange", count, radius=11)
        frames.append(canvas.explain({"blue": "known beacon", "orange": "votes"}))
    return Steps(frames)


def triangles() -> Panels:
    """Two views of three beacons. The squared sides are 4, 9 and 13 in both."""
    panels = []
    for number, report in enumerate([KNOWN, SEEN]):
        canvas = Canvas((34, -34), title=f"Seen by scanner {number}")
        for square, ends in index_distances([report]).items():
            (x, y, _), (u, v, _) = (report[place] for _, place in ends)
            canvas.line([(x, y), (u, v)], "plain")
            canvas.text(((x + u) / 2, (y + v) / 2), square)
        for x, y, _ in report:
            canvas.dot((x, y), "blue", radius=7)
        for name, tip in ("x", (1, 0)), ("y", (0, 1)):
            canvas.line([(0, 0), tip], arrow=True)
            canvas.text((tip[0] * 1.3, tip[1] * 1.35), name)
        panels.append(canvas.dot((0, 0)))
    return Panels(panels)


def growing() -> Steps:
    """A map of beacons seen from above grows as three scanners are added in turn."""
    scanners = list(assemble(parse(sample(2021, 19))).values())
    frames = []
    for count, (_, beacons) in enumerate(scanners):
        old = {beacon for scanner in scanners[:count] for beacon in scanner.beacons}
        shared = len(old.intersection(beacons))
        title = f"Scanner {count}: {shared} beacons known, {len(beacons) - shared} new"
        canvas = Canvas((0.11, -0.11), title=title)
        x, y, _ = scanners[count].position
        canvas.box((x - 1000, y - 1000), (x + 1000, y + 1000), "faint")
        for beacon in sorted(old.union(beacons)):
            tone: Tone = "blue" if beacon in old else "orange"
            canvas.dot(beacon[:2], tone if beacon in beacons else "plain")
        for number, scanner in enumerate(scanners[: count + 1]):
            canvas.dot(scanner.position[:2], "solid", number, radius=11)
        canvas.explain({"blue": "shared", "orange": "new", "plain": "unseen"})
        frames.append(canvas)
    return Steps(frames)
