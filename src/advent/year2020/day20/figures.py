"""Figures for Jurassic Jigsaw."""

from advent.drawing.canvas import Canvas, Point, Tone
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2020.day20 import (
    MONSTER,
    Image,
    assemble,
    corners,
    covered_by,
    orientations,
    parse,
    stitch,
)


def draw_tile(canvas: Canvas, rows: Image, corner: Point) -> None:
    """Draw a tile with its border pixels blue and its inner ones solid."""
    (left, top), size = corner, len(rows)
    canvas.box((left - 0.5, top - 0.5), (left + size - 0.5, top + size - 0.5))
    lit = find_points(rows, "#")
    border = {point for point in lit if {0, size - 1} & set(point)}
    canvas.cells([(left + x, top + y) for x, y in border], "blue")
    canvas.cells([(left + x, top + y) for x, y in lit - border], "solid")


def eight() -> Canvas:
    """A tile with four different sides, in eight orientations, with the left edges."""
    canvas = Canvas(18)
    for index, rows in enumerate(orientations(("###.", "#...", "....", ".#.#"))):
        top, left = 6.4 * (index // 4), 5.5 * (index % 4)
        canvas.box((left - 0.5, top - 0.5), (left + 3.5, top + 3.5))
        canvas.cells([(left + x, top + y) for x, y in find_points(rows, "#")], "blue")
        canvas.text((left + 1.5, top + 4.3), "".join(row[0] for row in rows))
    return canvas


def outside() -> Canvas:
    """Nine tiles in a square. Each corner has two unmatched edges, the centre none."""
    jigsaw = parse(sample(2020, 20))
    corner_ids = {pose.tile for pose in corners(jigsaw)}
    canvas = Canvas(76)
    for place, pose in enumerate(assemble(jigsaw)[0]):
        y, x = divmod(place, jigsaw.side)
        tone: Tone = "blue" if pose.tile in corner_ids else "plain"
        canvas.box((x - 0.36, y - 0.36), (x + 0.36, y + 0.36), tone, pose.tile)
        sides = (
            (pose.top, 0, -1),
            (pose.bottom, 0, 1),
            (pose.left, -1, 0),
            (pose.right, 1, 0),
        )
        for edge, dx, dy in sides:
            u, v = x + 0.45 * dx, y + 0.45 * dy
            if edge in jigsaw.outer:
                stroke = [
                    (u - 0.36 * dy, v - 0.36 * dx),
                    (u + 0.36 * dy, v + 0.36 * dx),
                ]
                canvas.line(stroke, "orange")
            else:
                canvas.line([(x + 0.36 * dx, y + 0.36 * dy), (x + dx / 2, y + dy / 2)])
    return canvas.explain({"blue": "corner", "orange": "unmatched edge"})


def laying() -> Steps:
    """The sample's nine tiles are laid in reading order, with matching borders."""
    jigsaw = parse(sample(2020, 20))
    [layout] = assemble(jigsaw)
    frames = []
    for count, last in enumerate(layout):
        row, column = divmod(count, jigsaw.side)
        left = f"tile {layout[count - 1].tile}" if column else "nothing"
        top = f"tile {layout[count - jigsaw.side].tile}" if row else "nothing"
        canvas = Canvas(11, title=f"Tile {last.tile}: {left} to its left, {top} above")
        for place, pose in enumerate(layout):
            y, x = (10.6 * n for n in divmod(place, jigsaw.side))
            if place <= count:
                draw_tile(canvas, pose.rows, (x, y))
            else:
                canvas.box((x - 0.5, y - 0.5), (x + 9.5, y + 9.5), "faint")
        frames.append(canvas.explain({"blue": "border", "solid": "picture"}))
    return Steps(frames)


def monsters() -> Canvas:
    """The sample's picture, 24 pixels square, with two monsters picked out."""
    image = stitch(assemble(parse(sample(2020, 20)))[0])
    lit, span = find_points(image, "#"), range(len(image))
    found = [p for pattern in orientations(MONSTER) for p in covered_by(pattern, lit)]
    canvas = board(span, span, {"blue": lit, "solid": found}, cell=14)
    return canvas.explain({"solid": "monster", "blue": "rough water"})
