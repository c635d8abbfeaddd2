"""Figures for the guide to topological order."""

from graphlib import TopologicalSorter

from advent.drawing.canvas import Point
from advent.drawing.graphs import graph
from advent.drawing.layouts import Steps


def peeling() -> Steps:
    """Five jobs are finished in turn, each when its count of unfinished needs is 0."""
    needs = {"a": "", "b": "a", "c": "a", "d": "bc", "e": "cd"}
    places: dict[str, Point] = {"a": (0, 0), "b": (1, -0.6), "c": (1, 0.6)}
    places |= {"d": (2, -0.6), "e": (3, 0.6)}
    order = list(TopologicalSorter(needs).static_order())
    frames = []
    for count in range(len(order) + 1):
        done = order[:count]
        waits = {job: len(set(needs[job]) - set(done)) for job in order[count:]}
        frame = graph(
            places,
            [(need, job) for job in needs for need in needs[job]],
            directed=True,
            labels={job: f"{job}: {left}" for job, left in waits.items()},
            marks={"solid": done, "blue": [job for job in waits if not waits[job]]},
            spacing=(92, 70),
            title=f"Order so far: {', '.join(done) or 'empty'}",
        )
        frames.append(frame.explain({"blue": "ready", "solid": "finished"}))
    return Steps(frames)
