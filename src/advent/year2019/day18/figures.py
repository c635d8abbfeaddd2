"""Figures for Many-Worlds Interpretation."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, layer_layout
from advent.drawing.grids import grid
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2019.day18 import Map, Vault, bit, parse, split


def picture(area: Map, missing: int, robots: tuple[int, ...], title: str) -> Canvas:
    cells, width = area
    shown = "".join(
        "@" if place in robots else c if c == "#" or bit(c) & missing else "."
        for place, c in enumerate(cells)
    )
    vault = Vault(area)
    offered = {route.place for p in robots for route in vault.choices(p, missing)}
    return grid(
        [shown[start : start + width] for start in range(0, len(shown), width)],
        {
            "blue": [(place % width, place // width) for place in robots],
            "orange": [(place % width, place // width) for place in offered],
        },
        cell=24,
        title=title,
    ).explain({"blue": "robot", "orange": "key that can be next"})


def tour() -> Steps:
    """One robot collects the sample's six keys, and their doors vanish as it does."""
    area = parse(sample(2019, 18))
    vault = Vault(area)
    place, missing, steps = vault.entrances[0], vault.keys, 0
    frames = [picture(area, missing, (place,), "At the entrance")]
    while missing:
        _, route = min(
            (r.steps + vault.finish(r.place, missing ^ r.key), r)
            for r in vault.choices(place, missing)
        )
        place, missing, steps = route.place, missing ^ route.key, steps + route.steps
        title = f"Key {area.cells[place]} after {steps} steps"
        frames.append(picture(area, missing, (place,), title))
    return Steps(frames)


def states() -> Canvas:
    """The orders a, b and b, a both lead on to the one final state at c."""
    area = parse("###########\n#a..@.b..c#\n###########")
    vault = Vault(area)
    layers = [[(vault.entrances[0], vault.keys)]]
    steps: dict[tuple[tuple[int, int], tuple[int, int]], int] = {}
    for _ in "abc":
        found = {
            ((place, missing), (route.place, missing ^ route.key)): route.steps
            for place, missing in layers[-1]
            for route in vault.choices(place, missing)
        }
        steps |= found
        layers.append(list(dict.fromkeys(after for _, after in found)))
    places = layer_layout(layers)
    labels = {
        (p, m): f"{area.cells[p]} {{{''.join(k for k in 'abc' if bit(k) & m)}}}"
        for p, m in places
    }
    return graph(
        places, steps, directed=True, labels=labels, weights=steps, spacing=(120, 84)
    )


def quarters() -> Canvas:
    """The sample with its centre walled up, leaving one robot in each quarter."""
    area = split(parse(sample(2019, 18)))
    vault = Vault(area)
    return picture(area, vault.keys, vault.entrances, "")
