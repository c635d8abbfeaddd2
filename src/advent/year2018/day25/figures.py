"""Figures for Four-Dimensional Adventure."""

from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.disjoint_sets import DisjointSets
from advent.year2018.day25 import links, parse


def merging() -> Steps:
    """Links are added between eight points, until three groups remain."""
    points = sorted(point for point in parse(sample(2018, 25)) if point[2:] == (0, 0))
    spots = [(x, y) for x, y, _, _ in points]
    groups, pairs = DisjointSets(len(points)), links(points)
    frames = []
    for made in range(len(pairs) + 1):
        if made:
            groups.join(*pairs[made - 1])
        frame = board(range(9), range(6), cell=38, title=f"{groups.count} groups")
        for number, (first, second) in enumerate(pairs[:made], 1):
            frame.line(
                [spots[first], spots[second]], "orange" if number == made else "solid"
            )
        for place, spot in enumerate(spots):
            frame.dot(spot, "blue", "ABCDEFGH"[groups.leader(place)], radius=12)
        frames.append(frame.explain({"orange": "newest link"}))
    return Steps(frames)
