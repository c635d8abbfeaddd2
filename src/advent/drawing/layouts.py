"""Several drawings in one figure."""

from collections.abc import Iterable, Sequence

from advent.drawing.canvas import Bounds, Canvas


class Panels:
    """Drawings side by side, which wrap into rows on a narrow screen."""

    def __init__(self, canvases: Iterable[Canvas]) -> None:
        self.canvases = list(canvases)


class Steps:
    """Frames that the reader steps through. Each needs a title."""

    def __init__(self, canvases: Iterable[Canvas]) -> None:
        self.canvases = list(canvases)


Figure = Canvas | Panels | Steps


def bounds_of(canvases: Sequence[Canvas]) -> Bounds:
    """Return the pixels that hold all of some drawings."""
    return Bounds.around((p for canvas in canvases for p in canvas.extent), margin=3)
