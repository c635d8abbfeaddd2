"""Figures for Jurassic Jigsaw."""

from advent.drawing.canvas import Canvas, Point, Tone
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2020.day20 import (
    Image,
    assemble,
    corners,
    monster_pixels,
    orientations,
    outer_edges,
    parse,
    stitch,
)

SIDE = 3  # of the sample, in tiles


def draw_tile(canvas: Canvas, rows: Image, corner: Point) -> None:
    """Draw a tile with its border pixels blue and its inner ones solid."""
    (left, top), size = corner, len(rows)
    canvas.box((left - 0.5, top - 0.5), (left + size - 0.5, top + size - 0.5))
    lit = find_points(rows, "#")
    border = {point for point in lit if {0, size - 1} & set(point)}
    canvas.cells([(left + x, top + y) for x, y in border], "blue")
    canvas.cells([(left + x, top + y) for x, y in lit - border], "solid")


def eight() -> Canvas:
    """A letter F in four rotations, and under each its reflection upside down."""
    canvas = Canvas(14)
    letter = (".###.", ".#...", ".##..", ".#...", ".#...")
    for index, rows in enumerate(orientations(letter)):
        top, left = 6 * (index // 4), 6 * (index % 4)
        canvas.box((left - 0.5, top - 0.5), (left + 4.5, top + 4.5))
        canvas.cells([(left + x, top + y) for x, y in find_points(rows, "#")], "blue")
    return canvas.explain({"blue": "#"})


def outside() -> Canvas:
    """Nine tiles in a square. Each corner has two unmatched edges, the centre none."""
    tiles = parse(sample(2020, 20))
    outer, canvas = outer_edges(tiles), Canvas(76)
    for place, piece in enumerate(assemble(tiles)):
        y, x = divmod(place, SIDE)
        tone: Tone = "blue" if piece.number in corners(tiles, outer) else "plain"
        canvas.box((x - 0.36, y - 0.36), (x + 0.36, y + 0.36), tone, piece.number)
        sides = (
            (piece.top, 0, -1),
            (piece.bottom, 0, 1),
            (piece.left, -1, 0),
            (piece.right, 1, 0),
        )
        for edge, dx, dy in sides:
            u, v = x + 0.45 * dx, y + 0.45 * dy
            if edge in outer:
                stroke = [(u + reach * dy, v + reach * dx) for reach in (-0.36, 0.36)]
                canvas.line(stroke, "orange")
            else:
                canvas.line([(x + 0.36 * dx, y + 0.36 * dy), (x + dx / 2, y + dy / 2)])
    return canvas.explain({"blue": "corner", "orange": "unmatched edge"})


def laying() -> Steps:
    """The sample's nine tiles are laid in reading order, with matching borders."""
    layout, frames = assemble(parse(sample(2020, 20))), []
    for count, last in enumerate(layout):
        row, column = divmod(count, SIDE)
        left = f"tile {layout[count - 1].number}" if column else "nothing"
        top = f"tile {layout[count - SIDE].number}" if row else "nothing"
        title = f"Tile {last.number}: {left} to its left, {top} above"
        canvas = Canvas(11, title=title)
        for place, piece in enumerate(layout):
            y, x = (10.6 * n for n in divmod(place, SIDE))
            if place <= count:
                draw_tile(canvas, piece.rows, (x, y))
            else:
                canvas.box((x - 0.5, y - 0.5), (x + 9.5, y + 9.5), "faint")
        frames.append(canvas.explain({"blue": "# on a border", "solid": "# inside"}))
    return Steps(frames)


def monsters() -> Canvas:
    """The sample's image, 24 pixels square, with two monsters picked out."""
    image = stitch(assemble(parse(sample(2020, 20))))
    lit, span = find_points(image, "#"), range(len(image))
    canvas = board(span, span, {"blue": lit, "solid": monster_pixels(image)}, cell=14)
    return canvas.explain({"solid": "monster", "blue": "rough water"})
