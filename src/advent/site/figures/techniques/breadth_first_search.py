"""Figures for the guide to breadth-first search."""

from advent.drawing.graphs import graph
from advent.drawing.layouts import Steps
from advent.toolkit.search import breadth_first


def queue() -> Steps:
    """Six rooms are taken from a queue in order of their distance from room A."""
    doors = {"A": "BC", "B": "AD", "C": "ADE", "D": "BCF", "E": "CF", "F": "DE"}
    spots = [(0, 0.5), (1, 0), (1, 1), (2, 0), (2, 1), (3, 0.5)]
    places = dict(zip(doors, spots, strict=True))
    edges = [(room, other) for room in doors for other in doors[room] if room < other]
    distances = dict(breadth_first("A", lambda room: doors[room]))
    order, frames = list(distances), []
    for count in range(len(order) + 1):
        done = order[:count]
        seen = {"A"}.union(*(doors[room] for room in done))
        waiting = [room for room in order[count:] if room in seen]
        action = f"Take {done[-1]}" if done else "Start"
        frame = graph(
            places,
            edges,
            labels={room: f"{room} {distances[room]}" for room in seen},
            marks={"blue": done, "orange": waiting},
            spacing=(95, 85),
            title=f"{action}. Queue: {', '.join(waiting) or 'empty'}",
        )
        frames.append(frame.explain({"blue": "taken", "orange": "in the queue"}))
    return Steps(frames)
