"""Figures for Explosives in Cyberspace."""

from advent.drawing.canvas import Canvas, Tone
from advent.year2016.day09 import count_copies, parse


def expanding() -> Canvas:
    """The ten characters A(3x4)BCDE become fourteen: A, four copies of BCD, and E."""
    text = "A(3x4)BCDE"
    [marker] = parse(text).markers
    first = marker.start + marker.width
    head, span, tail = (
        text[: marker.start],
        text[first : marker.end],
        text[marker.end :],
    )
    extra = span * (marker.times - 1)
    rows: list[list[tuple[str, Tone]]] = [
        [(head, "plain"), (text[marker.start : first], "orange"), (span, "blue")],
        [(head, "plain"), (span, "blue"), (extra, "green")],
    ]
    canvas = Canvas(26)
    for y, row in zip((0, 1.5), rows, strict=True):
        cells = [(c, tone) for piece, tone in row for c in piece]
        cells += [(c, "plain") for c in tail]
        for x, (symbol, tone) in enumerate(cells):
            canvas.box((x, y), (x + 1, y + 1), tone, symbol)
        canvas.text((-0.4, y + 0.5), len(cells), anchor="end")
    return canvas.explain({"orange": "marker", "blue": "span", "green": "added"})


def nesting() -> Canvas:
    """A span repeated twice holds two more spans, repeated six and nine times."""
    text = "(13x2)(2x6)AB(1x9)CD"
    file = parse(text)
    canvas = Canvas((22, 26))
    for marker, copies in zip(file.markers, count_copies(file) or [], strict=True):
        first = marker.start + marker.width
        depth = sum(other.start < marker.start < other.end for other in file.markers)
        canvas.box((marker.start, 0), (first, 1), "orange")
        canvas.text(((marker.start + first) / 2, -0.5), f"{copies} × {marker.growth}")
        top = 1.2 + depth
        canvas.box((first, top), (marker.end, top + 0.8), "blue", f"×{marker.times}")
    for x, symbol in enumerate(text):
        if symbol.isupper():
            canvas.box((x, 0), (x + 1, 1))
        canvas.text((x + 0.5, 0.5), symbol, on="plain")
    return canvas.explain({"orange": "marker", "blue": "its span and repeats"})
