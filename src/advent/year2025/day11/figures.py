"""Figures for Reactor."""

from itertools import pairwise

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2025.day11 import count_paths, parse

PLACES = {
    "svr": (0, 0),
    "you": (-1, 1),
    "ash": (1, 1),
    "fft": (0, 2),
    "elm": (-1, 3),
    "fir": (1, 3),
    "dac": (0, 4),
    "oak": (-1, 5),
    "out": (0, 6),
}


def counts(start: str, end: str, spacing: tuple[int, int]) -> Canvas:
    """Return the sample, with each device labelled by its paths to `end`."""
    network = parse(sample(2025, 11))
    paths = {device: count_paths(network, device, end) for device in network}
    return graph(
        PLACES,
        [(device, output) for device in network for output in network[device]],
        directed=True,
        labels={device: f"{device} {count}" for device, count in paths.items()},
        marks={"faint": [d for d in paths if not paths[d]], "blue": [start, end]},
        spacing=spacing,
        title=f"{start} to {end}: {paths[start]} paths",
    ).explain(
        {"blue": "the two ends"}
        if all(paths.values())
        else {"blue": "the two ends", "faint": "no path to the goal"}
    )


def flow() -> Canvas:
    """Nine devices, each with its count of paths to out. The count at you is 8."""
    return counts("you", "out", (90, 52))


def legs() -> Panels:
    """The same network three times, with 3, 2 and 2 paths on the three legs."""
    stops = "svr", "fft", "dac", "out"
    return Panels(counts(start, end, (62, 52)) for start, end in pairwise(stops))
