"""Figures for High-Entropy Passphrases."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, layer_layout
from advent.year2017.day04 import signature


def signatures() -> Canvas:
    """Stop and pots both sort to opst, but tool gives loot and toll gives llot."""
    words = ["stop", "pots", "tool", "toll"]
    forms = [signature(word) for word in words]
    canvas = graph(
        layer_layout([words, list(dict.fromkeys(forms))]),
        zip(words, forms, strict=True),
        directed=True,
        marks={"blue": forms, "orange": [f for f in forms if forms.count(f) > 1]},
        spacing=80,
    )
    return canvas.explain({"blue": "signature", "orange": "shared signature"})
