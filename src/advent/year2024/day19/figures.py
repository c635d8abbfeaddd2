"""Figures for Linen Layout."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.graphs import tree
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2024.day19 import parse, prefix_ways
from advent.year2024.day19.fast import build_trie


def trie() -> Canvas:
    """The sample's eight towels as a tree of stripes, with each towel's end marked."""
    nodes = [("", build_trie(sorted(parse(sample(2024, 19)).towels)))]
    for path, node in nodes:
        nodes += [(path + stripe, child) for stripe, child in node.branches.items()]
    children = {path: [path + s for s in node.branches] for path, node in nodes}
    labels = {path: path[-1:] or "root" for path in children}
    ends = [path for path, node in nodes if node.is_towel]
    canvas = tree("", children, labels=labels, marks={"blue": ends}, spacing=(64, 54))
    return canvas.explain({"blue": "a towel ends here"})


def counting() -> Steps:
    """Arrows for towels join the cuts in guwgu, and carry counts from left to right."""
    design, towels = "guwgu", parse(sample(2024, 19)).towels
    ways = prefix_ways(design, towels)
    frames = []
    for end in range(1, len(design) + 1):
        starts = [start for start in range(end) if design[start:end] in towels]
        terms = " + ".join(f"{ways[s]} by {design[s:end]}" for s in starts)
        canvas = Canvas((64, 30), title=f"Cut {end} gets {terms}")
        for start in starts:
            top = -0.6 - 0.8 * (end - start)
            corners = [(start, -0.55), (start, top), (end, top), (end, -0.55)]
            canvas.line(corners, "orange", arrow=True)
            canvas.text(((start + end) / 2, top - 0.35), design[start:end])
        for cut, count in enumerate(ways):
            tone: Tone = "orange" if cut == end else "blue" if cut < end else "plain"
            canvas.dot((cut, 0), tone, count if cut <= end else "", radius=15)
            canvas.text((cut + 0.5, 0), design[cut : cut + 1])
        frames.append(canvas.explain({"blue": "counted", "orange": "being counted"}))
    return Steps(frames)
