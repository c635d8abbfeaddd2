"""Figures for The Floor Will Be Lava."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph
from advent.drawing.grids import Cell, board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.search import breadth_first
from advent.year2023.day16 import energized
from advent.year2023.day16.fast import Contraption, parse, ray, settle

STROKES = {"/": (0.35, -0.35), "\\": (0.35, 0.35), "|": (0, 0.4), "-": (0.4, 0)}


def draw_tile(canvas: Canvas, tile: str, x: int, y: int) -> None:
    """Draw a mirror or a splitter, if the tile has one."""
    if tile in STROKES:
        dx, dy = STROKES[tile]
        canvas.line([(x - dx, y - dy), (x + dx, y + dy)])


def lit_tiles() -> Canvas:
    """A beam enters the sample at the top left, and energizes 23 tiles."""
    rows = sample(2023, 16).split()
    tiles = energized(rows, (0, 0, 1, 0))
    canvas = board(range(len(rows[0])), range(len(rows)), {"blue": tiles}, cell=36)
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            draw_tile(canvas, tile, x, y)
    canvas.line([(-1.3, 0), (-0.55, 0)], arrow=True)
    return canvas.explain({"blue": "energized"})


def floor(grid: Contraption, old: int, new: int, title: str) -> Canvas:
    """Return the grid with its splitters lettered, and two sets of tiles shaded."""
    places = {
        at: (at % grid.stride, at // grid.stride) for at in range(len(grid.tiles))
    }

    def cells(tiles: int) -> list[Cell]:
        return [place for at, place in places.items() if tiles >> at & 1]

    xs, ys = range(1, grid.stride - 1), range(1, len(grid.tiles) // grid.stride - 1)
    canvas = board(xs, ys, {"blue": cells(old), "orange": cells(new)}, cell=42)
    for at, (x, y) in places.items():
        draw_tile(canvas, grid.tiles[at], x, y)
    for letter, at in zip("ABCDEF", grid.fired, strict=True):
        canvas.text(places[at], letter, shift=(-11, -11))
    canvas.line([(-0.3, 1), (0.45, 1)], arrow=True).title = title
    return canvas.explain({"orange": "lit by this step", "blue": "lit earlier"})


def spreading() -> Steps:
    """A ray enters the sample and six splitters fire in turn, lighting 23 tiles."""
    grid = parse(sample(2023, 16))
    letters = dict(zip(grid.fired, "ABCDEF", strict=True))
    lit, [first] = ray(grid, grid.stride, 1)
    frames = [floor(grid, 0, lit, f"The first ray: {lit.bit_count()} tiles")]
    for splitter, _ in breadth_first(first, lambda at: grid.fired[at].splitters):
        new = grid.fired[splitter].tiles
        lit |= new
        title = f"{letters[splitter]} fires: {lit.bit_count()} tiles in all"
        frames.append(floor(grid, lit, new, title))
    return Steps(frames)


def groups() -> Canvas:
    """A leads to a ring of B, E and C, which leads to D and then to F."""
    fired = parse(sample(2023, 16)).fired
    totals = settle(fired)
    spots = [(0, 0), (1, 0), (2.2, 0), (3.2, 0), (1.6, 1), (4.2, 0)]
    places = dict(zip(fired, spots, strict=True))
    shared = [at for at in fired if list(totals.values()).count(totals[at]) > 1]
    canvas = graph(
        places,
        [(at, target) for at, light in fired.items() for target in light.splitters],
        directed=True,
        labels=dict(zip(fired, "ABCDEF", strict=True)),
        marks={"orange": shared},
        spacing=76,
    )
    for at, (x, y) in places.items():
        canvas.text((x, y), totals[at].bit_count(), shift=(0, 28 if y else -28))
    return canvas.explain({"orange": "one component"})
