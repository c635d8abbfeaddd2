"""Figures for Christmas Tree Farm."""

from itertools import cycle, pairwise

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import Cell, board
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.toolkit.bits import members
from advent.toolkit.grid import neighbours
from advent.year2025.day12 import (
    SIDE,
    Farm,
    State,
    explore,
    moves,
    orientations,
    parse,
    prepare,
)

TONES: tuple[Tone, ...] = ("blue", "orange", "green")


def farm_with(region: str) -> Farm:
    """Return the sample's shapes with one region."""
    return parse(sample(2025, 12).rsplit("\n\n", 1)[0] + "\n\n" + region)


def cells_of(bits: int, stride: int) -> list[Cell]:
    """Return the cells in a bit set."""
    return [(n % stride, n // stride) for n in members(bits)]


def packing(width: int, length: int, pieces: list[list[Cell]], title: str) -> Canvas:
    """Return outlined presents in a region. A lone cell is one that is left empty."""
    gaps = {piece[0]: "×" for piece in pieces if len(piece) == 1}
    canvas = board(range(width), range(length), labels=gaps, title=title)
    for piece, tone in zip((p for p in pieces if len(p) > 1), cycle(TONES)):
        canvas.cells(piece, tone)
        for x, y in piece:
            for u, v in (n for n in neighbours((x, y)) if n not in piece):
                mx, my, dx, dy = (x + u) / 2, (y + v) / 2, (v - y) / 2, (u - x) / 2
                canvas.line([(mx - dx, my - dy), (mx + dx, my + dy)])
    return canvas


def search_frames(text: str) -> list[Canvas]:
    """Return a frame for each state that the search of a region visits."""
    shapes, [region] = farm_with(text)
    start, masks = prepare(shapes, region)
    path: list[State] = []
    frames = []
    for state in explore(start, masks):
        verb = "Back up. " if path and state not in moves(path[-1], masks) else ""
        while path and state not in moves(path[-1], masks):
            path.pop()
        path.append(state)
        stride = region.width + SIDE - 1
        pieces = [cells_of(a.free ^ b.free, stride) for a, b in pairwise(path)]
        title = f"{verb}{sum(state.wanted)} to place, {state.spare} to spare"
        frames.append(packing(region.width, region.length, pieces, title))
        if not any(state.wanted):
            break
    return frames


def loose_and_tight() -> Panels:
    """Four presents get a block each in a 6 by 7 region, or interlock in 4 by 5."""
    shapes = parse(sample(2025, 12)).shapes
    blocks = {(0, 0): 0, (3, 0): 0, (0, 3): 2, (3, 3): 2}
    pieces = [[(x + u, y + v) for x, y in shapes[n]] for (u, v), n in blocks.items()]
    loose = packing(6, 7, pieces, "6 by 7: a block each")
    tight = search_frames("4x5: 2 0 2")[-1]
    tight.title = "4 by 5: no cell to spare"
    return Panels([loose, tight])


def turns() -> Panels:
    """The four orientations of a Z shape, each with its first cell marked by a dot."""
    panels = []
    for way in sorted(map(sorted, orientations(parse(sample(2025, 12)).shapes[2]))):
        left = way[0][0]
        canvas = board(range(left, left + SIDE), range(SIDE), {"blue": way}, cell=22)
        panels.append(canvas.dot((0, 0)))
    return Panels(panels)


def margin() -> Canvas:
    """Numbered bits of a region four wide. A plus at bit 3 pokes into the margin."""
    shapes, [region] = farm_with("4x4: 0 1 0")
    start, masks = prepare(shapes, region)
    stride = region.width + SIDE - 1
    everything = cells_of(2 ** (stride * region.length) - 1, stride)
    outside = set(everything) - set(cells_of(start.free, stride))
    return board(
        range(stride),
        range(region.length),
        {"solid": outside, "blue": cells_of(masks[1][0] << 3, stride)},
        labels={cell: bit for bit, cell in enumerate(everything)},
        cell=36,
    ).explain({"solid": "margin", "blue": "the shifted mask"})


def searching() -> Steps:
    """The search places presents in a 4 by 5 region, runs out of room, and backs up."""
    return Steps(search_frames("4x5: 2 0 1"))
