"""Figures for Mull It Over."""

from advent.drawing.canvas import Canvas, Tone
from advent.year2024.day03 import enabled_stretches, part1


def pieces() -> Canvas:
    """Memory is cut at each do(), and each piece is read up to its first don't()."""
    memory = "mul(2,3)don't()mul(4,4)do()?mul(5,1)do()don't()mul(7,7)don't()"
    canvas = Canvas((10, 34))
    rows = zip(memory.split("do()"), enabled_stretches(memory), strict=True)
    for y, (piece, kept) in enumerate(rows):
        canvas.text((-1, y), "do()" if y else "start", anchor="end")
        for start, end in (0, len(kept)), (len(kept), len(piece)):
            if start < end:
                tone: Tone = "blue" if end == len(kept) else "faint"
                canvas.box((start, y - 0.4), (end, y + 0.4), tone, piece[start:end])
        canvas.text((26, y), part1(kept))
    return canvas.explain({"blue": "enabled", "faint": "disabled"})
