"""Drawings with numbered axes: line charts, polygons, and intervals on a line."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil, floor, log10

from advent.drawing.canvas import Bounds, Canvas, Point, Tone

SERIES_TONES: tuple[Tone, ...] = ("blue", "orange", "green", "solid")


def ticks(low: float, high: float, most: int = 6, *, whole: bool = True) -> list[float]:
    """Return round numbers that span a range in at most about `most` steps.

    >>> ticks(3, 47)
    [0, 10, 20, 30, 40, 50]
    """
    high = high if high > low else low + 1
    least_step = max((high - low) / most, 1 if whole else 0)
    power = 10 ** floor(log10(least_step))
    step = next(power * m for m in (1, 2, 5, 10) if power * m >= least_step)
    return [n * step for n in range(floor(low / step), ceil(high / step) + 1)]


def tick_label(value: float) -> str:
    """Return a number as an axis shows it.

    >>> [tick_label(value) for value in (-2, 0.1 * 3, 25_000, 3e6)]
    ['−2', '0.3', '25k', '3M']
    """
    for size, suffix in ((1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")):
        if abs(value) >= max(size, 10_000):
            return tick_label(value / size) + suffix
    return f"{value:g}".replace("-", "−")


def axes(
    points: Iterable[Point],
    x_label: str = "",
    y_label: str = "",
    *,
    size: Point = (380, 220),
    square: bool = False,
    y_down: bool = False,
    log_y: bool = False,
    title: str = "",
) -> Canvas:
    """Return ruled axes that hold some points, ready to be drawn on.

    `square` gives both axes one scale. `log_y` labels each y as ten to that power.
    """
    points = list(points)
    span = Bounds.around(points)
    xs = ticks(span.left, span.right, whole=all(x == int(x) for x, _ in points))
    whole = log_y or all(y == int(y) for _, y in points)
    ys = ticks(span.top, span.bottom, whole=whole)
    x_scale, y_scale = size[0] / (xs[-1] - xs[0]), size[1] / (ys[-1] - ys[0])
    if square:
        x_scale = y_scale = min(x_scale, y_scale)
    canvas = Canvas((x_scale, y_scale if y_down else -y_scale), title=title)
    foot, head = (ys[-1], ys[0]) if y_down else (ys[0], ys[-1])
    superscript = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
    for x in xs:
        canvas.line([(x, foot), (x, head)], "faint")
        canvas.text((x, foot), tick_label(x), shift=(0, 14), size=13)
    for y in ys:
        label = "10" + f"{y:g}".translate(superscript) if log_y else tick_label(y)
        canvas.line([(xs[0], y), (xs[-1], y)], "faint")
        canvas.text((xs[0], y), label, anchor="end", shift=(-7, 0), size=13)
    canvas.text(((xs[0] + xs[-1]) / 2, foot), x_label, shift=(0, 34))
    return canvas.text((xs[0], head), y_label, anchor="start", shift=(-14, -18))


def chart(
    series: Mapping[str, Sequence[Point]],
    x_label: str,
    y_label: str,
    *,
    dots: bool = False,
    log_y: bool = False,
    title: str = "",
) -> Canvas:
    """Return up to four named lines. With `log_y`, the canvas's y is log10(y)."""
    if log_y:
        series = {name: [(x, log10(y)) for x, y in s] for name, s in series.items()}
    everything = [point for points in series.values() for point in points]
    canvas = axes(everything, x_label, y_label, log_y=log_y, title=title)
    for tone, name in zip(SERIES_TONES[: len(series)], series, strict=True):
        canvas.line(series[name], tone)
        for point in series[name] if dots else ():
            canvas.dot(point, tone, radius=3.5)
        if len(series) > 1:
            canvas.explain({tone: name})
    return canvas


def polygons(
    shapes: Sequence[tuple[Sequence[Point], Tone]],
    *,
    y_down: bool = False,
    title: str = "",
) -> Canvas:
    """Return polygons on axes of one scale, each drawn over the ones before it."""
    corners = [corner for shape, _ in shapes for corner in shape]
    canvas = axes(corners, size=(380, 300), square=True, y_down=y_down, title=title)
    for shape, tone in shapes:
        canvas.polygon(shape, tone)
    return canvas


def intervals(
    rows: Mapping[str, Iterable[tuple[float, float, Tone]]], *, title: str = ""
) -> Canvas:
    """Return named rows of (start, end, tone) bars. Row n is at y = n."""
    bars = [(y, *bar) for y, row in enumerate(rows.values()) for bar in row]
    xs = ticks(min(bar[1] for bar in bars), max(bar[2] for bar in bars), most=8)
    canvas = Canvas((340 / (xs[-1] - xs[0]), 30), title=title)
    foot = len(rows) - 0.5
    for x in xs:
        canvas.line([(x, -0.5), (x, foot)], "faint")
        canvas.text((x, foot), tick_label(x), shift=(0, 12), size=13)
    for y, name in enumerate(rows):
        canvas.text((xs[0], y), name, anchor="end", shift=(-8, 0))
    for y, start, end, tone in bars:
        canvas.box((start, y - 0.3), (end, y + 0.3), tone)
    return canvas
