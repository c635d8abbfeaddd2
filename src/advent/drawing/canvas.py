"""A surface that takes shapes in the data's coordinates, and grows to fit them.

Shapes carry a tone and no colour. The style sheet gives each tone its colours in both
themes, and a pattern or a dash that tells it apart without them.
"""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from math import atan2, cos, sin
from typing import Literal, NamedTuple, Self

import svg

Point = tuple[float, float]
Tone = Literal["plain", "faint", "solid", "blue", "orange", "green"]
Anchor = Literal["start", "middle", "end"]

MAX_WIDTH = 500  # Wider drawings shrink too far on a phone for their text to be read.
FONT_SIZE = 14
LETTER_WIDTH = 0.61  # of the font size, in a monospaced font
# Text gets a plain outline wherever a line or a pattern could run behind it.
TEXT_CLASSES: dict[Tone | None, list[str]] = {
    None: ["halo"],
    "solid": ["on-solid"],
    "orange": ["halo", "on-orange"],
    "green": ["halo", "on-green"],
}


class Bounds(NamedTuple):
    """A rectangle in pixels."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point], margin: float = 0) -> Self:
        """Return the least rectangle that holds some points, with a margin."""
        xs, ys = zip(*points, strict=True)
        return cls(
            min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
        )


def rounded(value: float) -> float:
    """Return a pixel coordinate that prints briefly."""
    return round(value) if abs(value - round(value)) < 0.05 else round(value, 1)


def outline(pixels: Sequence[Point]) -> list[svg.PathData]:
    """Return the path through some points."""
    first, *others = [(rounded(x), rounded(y)) for x, y in pixels]
    return [svg.M(*first), *(svg.L(*point) for point in others)]


class Canvas:
    """A drawing. `scale` is pixels per unit; make its y negative to have y point up.

    The title is shown under the drawing, and so is the legend, which says what
    each tone stands for. Every drawing method returns the canvas.
    """

    def __init__(self, scale: float | Point = 1, *, title: str = "") -> None:
        self.scale = scale if isinstance(scale, tuple) else (scale, scale)
        self.title = title
        self.legend: dict[Tone, str] = {}
        self.extent: list[Point] = []
        self._shapes: list[svg.Element] = []
        self._labels: list[svg.Element] = []

    def to_pixels(self, point: Point) -> Point:
        """Return where a point of the data is drawn."""
        return point[0] * self.scale[0], point[1] * self.scale[1]

    def explain(self, legend: Mapping[Tone, str]) -> Self:
        """Add entries to the legend."""
        self.legend.update(legend)
        return self

    def polygon(self, corners: Iterable[Point], tone: Tone = "plain") -> Self:
        """Draw a filled polygon."""
        pixels = [self.to_pixels(corner) for corner in corners]
        self.extent += pixels
        path = [*outline(pixels), svg.Z()]
        self._shapes.append(svg.Path(d=path, class_=["area", tone]))
        return self

    def box(
        self, corner: Point, opposite: Point, tone: Tone = "plain", label: object = ""
    ) -> Self:
        """Draw a filled rectangle, with a label in its middle."""
        (x0, y0), (x1, y1) = corner, opposite
        self.polygon([(x0, y0), (x1, y0), (x1, y1), (x0, y1)], tone)
        return self.text(((x0 + x1) / 2, (y0 + y1) / 2), label, on=tone)

    def cells(self, centres: Iterable[Point], tone: Tone = "plain") -> Self:
        """Draw a unit square around each point."""
        width, height = (rounded(abs(side)) for side in self.scale)
        path: list[svg.PathData] = []
        for x, y in sorted(map(self.to_pixels, centres)):
            left, top = rounded(x - width / 2), rounded(y - height / 2)
            self.extent += [(left, top), (left + width, top + height)]
            path += [svg.M(left, top), svg.h(width), svg.v(height), svg.h(-width)]
            path.append(svg.Z())
        if path:
            self._shapes.append(svg.Path(d=path, class_=["area", "cells", tone]))
        return self

    def dot(
        self, centre: Point, tone: Tone = "solid", label: object = "", radius: float = 5
    ) -> Self:
        """Draw a disc, with its radius in pixels. A long label stretches it."""
        x, y = self.to_pixels(centre)
        reach = self.dot_reach(label, radius)
        self.extent += [(x - reach, y - radius), (x + reach, y + radius)]
        self._shapes.append(
            svg.Rect(
                x=rounded(x - reach),
                y=rounded(y - radius),
                width=rounded(2 * reach),
                height=rounded(2 * radius),
                rx=radius,
                class_=["area", tone],
            )
        )
        return self.text(centre, label, on=tone)

    @staticmethod
    def dot_reach(label: object, radius: float) -> float:
        """Return half the width of a labelled dot, in pixels."""
        letters = len(str(label))
        return max(radius, letters * FONT_SIZE * LETTER_WIDTH / 2 + 6 * bool(letters))

    def line(
        self, points: Iterable[Point], tone: Tone = "solid", *, arrow: bool = False
    ) -> Self:
        """Draw a line through some points, with an arrowhead at the last if asked."""
        pixels = [self.to_pixels(point) for point in points]
        self.extent += pixels
        self._shapes.append(svg.Path(d=outline(pixels), class_=["line", tone]))
        if arrow:
            (x0, y0), (x, y) = pixels[-2:]
            angle = atan2(y - y0, x - x0)
            head = [
                (x - 10 * cos(angle + turn), y - 10 * sin(angle + turn))
                for turn in (-0.4, 0.4)
            ]
            self.extent += head
            path = [*outline([(x, y), *head]), svg.Z()]
            self._shapes.append(svg.Path(d=path, class_=["head", tone]))
        return self

    def text(
        self,
        at: Point,
        label: object,
        *,
        anchor: Anchor = "middle",
        shift: Point = (0, 0),
        size: float = FONT_SIZE,
        on: Tone | None = None,
    ) -> Self:
        """Write above all shapes, moved by `shift` pixels. `on` is the tone behind."""
        if not (words := str(label)):
            return self
        x, y = self.to_pixels(at)
        x, y = x + shift[0], y + shift[1]
        width = len(words) * size * LETTER_WIDTH
        left = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        self.extent += [(left, y - size * 0.6), (left + width, y + size * 0.6)]
        self._labels.append(
            svg.Text(
                text=escape(words),  # svg.py writes text as it is given
                x=rounded(x),
                y=rounded(y),
                text_anchor=None if anchor == "middle" else anchor,
                font_size=None if size == FONT_SIZE else rounded(size),
                class_=TEXT_CLASSES.get(on),
            )
        )
        return self

    def to_svg(self, bounds: Bounds) -> str:
        """Return the markup for the part of the drawing inside some bounds."""
        width = round(bounds.right - bounds.left)
        height = round(bounds.bottom - bounds.top)
        view = svg.ViewBoxSpec(rounded(bounds.left), rounded(bounds.top), width, height)
        picture = svg.SVG(
            xmlns=None,
            viewBox=view,
            width=width,
            height=height,
            elements=self._shapes + self._labels,
            style=f"font-size:{FONT_SIZE}px;text-anchor:middle",
            extra={"aria-hidden": "true"},
        )
        return str(picture)
