"""Figures for Clumsy Crucible."""

from itertools import islice

import numpy as np

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import ARROW_STEPS
from advent.year2023.day17 import (
    State,
    crucible_moves,
    dijkstra,
    fast,
    parse,
    ultra_moves,
)
from advent.year2023.day17.fast import UNREACHED, Table, price_runs, rounds, run_once
from advent.year2023.day17.working import NAMES, best_route

SMALL = "11111\n12991\n21191"
TINY = "142\n311"


def draw_route(text: str, route: list[State], name: str) -> Canvas:
    """Return a map with a route on it, and the route's heat loss in its title."""
    city, blocks = parse(text), [state[:2] for state in route]
    title = f"{name}: {sum(city[block] for block in blocks)}"
    canvas = grid(text.split(), {"blue": blocks}, cell=36, title=title)
    for x, y, dx, dy, _ in route:  # Short arrows leave the digits clear.
        ends = [(x - back * dx, y - back * dy) for back in (0.75, 0.25)]
        canvas.line(ends, arrow=True)
    return canvas.explain({"blue": "entered"})


def detour() -> Panels:
    """Two routes. One is forced off the top row into a 9, and one dips to avoid it."""
    city, direct, x, y = parse(SMALL), [], 0, 0
    for dx, dy in map(ARROW_STEPS.__getitem__, ">>>v>v"):
        x, y = x + dx, y + dy
        direct.append((x, y, dx, dy, 0))
    best = best_route(city, crucible_moves)
    return Panels(
        [draw_route(SMALL, direct, "Direct"), draw_route(SMALL, best, "A detour")]
    )


def search() -> Steps:
    """States leave the heap in order of heat loss, until one is at the factory."""
    city, frames = parse(TINY), []
    waiting: set[tuple[int, State]] = set()
    for loss, state in dijkstra(city, crucible_moves):
        block = state[:2]
        waiting.discard((loss, state))
        inside = [s for s in crucible_moves(state) if s[:2] in city]
        pushed = {(loss + city[s[:2]], s) for s in inside if block != max(city)}
        waiting |= pushed
        title = f"Pop {block}, with a loss of {loss}"
        frame = grid(TINY.split(), {"solid": [block]}, cell=36, title=title)
        frame.text((3.1, -0.3), "The heap afterwards", anchor="start")
        for row, entry in enumerate(sorted(waiting)):
            cost, (x, y, dx, dy, straight) = entry
            label, top = f"{cost}: {x, y} {NAMES[dx, dy]:5} {straight}", 0.1 + 0.7 * row
            tone: Tone = "blue" if entry in pushed else "plain"
            frame.box((3.1, top), (7.9, top + 0.7), tone, label)
        legend: dict[Tone, str] = {
            "solid": "popped",
            "blue": "pushed",
            "plain": "older",
        }
        frames.append(frame.explain(legend))
        if block == max(city):
            break
    return Steps(frames)


def two_crucibles() -> Panels:
    """On the sample, the crucible weaves along low digits. The ultra one turns once."""
    city = parse(text := sample(2023, 17))
    ordinary = best_route(city, crucible_moves)
    ultra = best_route(city, ultra_moves)
    return Panels(
        [draw_route(text, ordinary, "Crucible"), draw_route(text, ultra, "Ultra")]
    )


def runs() -> Canvas:
    """From the middle of a column, runs reach three blocks up and three down."""
    loss = fast.parse("\n".join("725138462"))
    costs = np.full(loss.shape, UNREACHED, dtype=np.int32)
    costs[4] = 10
    after = run_once(costs, price_runs(loss, range(1, 4)))[:, 0].tolist()
    reached = [y for y, cost in enumerate(after) if cost < UNREACHED]
    canvas = grid(loss.tolist(), {"blue": [(0, y) for y in reached], "solid": [(0, 4)]})
    canvas.line([(-3, 4), (-0.6, 4)], arrow=True).text((-2, 3.4), "cost 10")
    for y in reached:
        entered = range(5, y + 1) if y > 4 else range(3, y - 1, -1)
        terms = " + ".join(str(loss[row, 0]) for row in entered)
        canvas.text((0.9, y), f"{after[y]} = 10 + {terms}", anchor="start")
    return canvas.explain({"solid": "arrived sideways", "blue": "one move away"})


def spreading() -> Steps:
    """Costs spread from the top left of the sample, and then some are lowered."""
    loss = fast.parse(sample(2023, 17))
    best: Table = np.full(loss.shape, UNREACHED, dtype=np.int32)
    best[0, 0] = 0
    frames = [grid(loss.tolist(), cell=32, title="The map")]
    for number, tables in enumerate(islice(rounds(loss, range(1, 4)), 4), 1):
        old, best = best, np.minimum(tables[0], tables[1])
        new, lower = (
            [(x, y) for y, x in np.argwhere((best < old) & mask).tolist()]
            for mask in (old == UNREACHED, old < UNREACHED)
        )
        rows = [[c if c < UNREACHED else "." for c in row] for row in best.tolist()]
        frame = grid(
            rows, {"blue": new, "solid": lower}, cell=32, title=f"Round {number}"
        )
        frames.append(frame.explain({"blue": "first reached", "solid": "lowered"}))
    return Steps(frames)
