"""The steps of a working as plain text: tables, and pictures in characters."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import ceil

from advent.core.working import StepData

MARKS = "@o+*%&"
MOST_COLUMNS = 160
MOST_ROWS = 160

Spot = tuple[int, int]


def table_columns(step: StepData) -> tuple[str, ...] | None:
    """Return the columns of a step that is just a row of a table."""
    is_row = step.keys() <= {"number", "title", "values"}
    return tuple(step.get("values", ())) if is_row else None


def format_table(columns: tuple[str, ...], steps: list[StepData]) -> str:
    """Return some steps as the rows of one table."""
    rows = [["", *columns]] if columns else []
    rows += [[step["title"], *step.get("values", {}).values()] for step in steps]
    # One very long value shouldn't pad every other row.
    widths = [min(60, max(map(len, cells))) for cells in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def spots_between(start: Spot, end: Spot) -> Iterator[Spot]:
    """Yield the characters that a straight line passes through."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    length = max(abs(dx), abs(dy), 1)
    for n in range(length + 1):
        yield x + round(dx * n / length), y + round(dy * n / length)


def format_picture(step: StepData) -> list[str]:
    """Return a step's grid with its lines and points on it, and then a legend."""
    grid = step.get("grid", [])
    layers = dict(step.get("lines", {}))
    layers |= {k: [[p, p] for p in v] for k, v in step.get("points", {}).items()}
    places = [place for lines in layers.values() for line in lines for place in line]
    places += [(0, 0), (max(map(len, grid)) - 1, len(grid) - 1)] if grid else []
    if not places:
        return []
    xs, ys = zip(*places, strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    unit = 1 if grid else max(1, ceil(width / MOST_COLUMNS), ceil(height / MOST_ROWS))

    def spot(place: tuple[float, float]) -> Spot:
        return round((place[0] - left) / unit), round((place[1] - top) / unit)

    drawn = {spot((x, y)): c for y, row in enumerate(grid) for x, c in enumerate(row)}
    free = [mark for mark in MARKS if mark not in drawn.values()] + list(MARKS)
    legend = []
    for mark, (name, lines) in zip(free, layers.items(), strict=False):
        legend += [f"{mark} {name}"] if lines else []
        for start, end in (ends for line in lines for ends in pairwise(line)):
            drawn.update(dict.fromkeys(spots_between(spot(start), spot(end)), mark))
    if left or top:
        legend.append(f"the top left is ({left:g}, {top:g})")
    if unit > 1:
        legend.append(f"a character is {unit:,} units")
    columns, rows = spot((left + width, top + height))
    blank = " " if grid else "."
    return [
        "".join(drawn.get((x, y), blank) for x in range(columns + 1)).rstrip()
        for y in range(rows + 1)
    ] + ["; ".join(legend)]


def format_step(step: StepData) -> str:
    """Return a step that has a picture or a text."""
    values = ", ".join(f"{k}: {v}" for k, v in step.get("values", {}).items())
    heading = f"[{step['number']}] {step['title']}"
    lines = [heading, values, step.get("text", ""), *format_picture(step)]
    return "\n".join(line for n, line in enumerate(lines) if line or n > 2).rstrip()


def format_steps(steps: list[StepData]) -> str:
    """Return some steps, with neighbouring rows gathered into tables."""
    blocks: list[str] = []
    for columns, run in groupby(steps, table_columns):
        if columns is None:
            blocks += map(format_step, run)
        else:
            blocks.append(format_table(columns, list(run)))
    return "\n\n".join(blocks)
