"""Grids of cells, with some of them marked and with paths through them."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from advent.drawing.canvas import FONT_SIZE, MAX_WIDTH, Canvas, Point, Tone

Cell = tuple[int, int]  # (x, y), with y growing downwards
Marks = Mapping[Tone, Iterable[Cell]]


def board(
    xs: range,
    ys: range,
    marks: Marks | None = None,
    *,
    labels: Mapping[Cell, object] | None = None,
    paths: Mapping[Tone, Sequence[Point]] | None = None,
    cell: int | None = None,
    title: str = "",
) -> Canvas:
    """Return a grid over two ranges. A cell in several marks gets the last one.

    The centre of cell (x, y) is the point (x, y), for drawing more on top. `cell` is
    a cell's side in pixels, and by default the largest that fits, up to 28.
    """
    side = cell or min(28, (MAX_WIDTH - 10) // max(len(xs), len(ys)))
    canvas = Canvas(side, title=title)
    tones = {spot: tone for tone, spots in (marks or {}).items() for spot in spots}
    left, top, right, bottom = xs[0] - 0.5, ys[0] - 0.5, xs[-1] + 0.5, ys[-1] + 0.5
    canvas.box((left, top), (right, bottom), "plain")
    if side >= 8:  # Finer rules would grey the picture out.
        for x in xs[1:]:
            canvas.line([(x - 0.5, top), (x - 0.5, bottom)], "faint")
        for y in ys[1:]:
            canvas.line([(left, y - 0.5), (right, y - 0.5)], "faint")
    for tone in marks or {}:
        canvas.cells((s for s in product(xs, ys) if tones.get(s) == tone), tone)
    for tone, path in (paths or {}).items():
        canvas.line(path, tone, arrow=len(path) > 1)
    size = min(FONT_SIZE, side * 0.75)
    for spot, label in sorted((labels or {}).items()):  # the same on every build
        canvas.text(spot, label, size=size, on=tones.get(spot, "plain"))
    return canvas


def grid(
    rows: Sequence[Sequence[object]],
    marks: Marks | None = None,
    *,
    paths: Mapping[Tone, Sequence[Point]] | None = None,
    cell: int | None = None,
    title: str = "",
) -> Canvas:
    """Return a `board` of rows: `#` is solid, `.` is empty, and the rest is written."""
    values = {(x, y): str(v) for y, row in enumerate(rows) for x, v in enumerate(row)}
    walls = [spot for spot, value in values.items() if value == "#"]
    others = dict(marks or {})
    return board(
        range(max(map(len, rows))),
        range(len(rows)),
        {"solid": [*walls, *others.pop("solid", ())], **others},
        labels={spot: v for spot, v in values.items() if v not in ("#", ".", " ")},
        paths=paths,
        cell=cell,
        title=title,
    )
