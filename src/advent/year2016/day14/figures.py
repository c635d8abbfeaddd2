"""Figures for One-Time Pad."""

from itertools import islice

from advent.drawing.canvas import Canvas
from advent.drawing.plots import chart
from advent.toolkit.md5 import stretched_hashes
from advent.year2016.day14 import TRIPLE, find_keys


def bursts() -> Canvas:
    """The count of keys climbs to 64 in steep bursts, with flat stretches between."""
    keys = islice(find_keys(stretched_hashes("candle", 0)), 64)
    stairs = [(key, n + rise) for n, key in enumerate(keys) for rise in (0, 1)]
    return chart({"keys": [(0, 0), *stairs]}, "index", "keys so far")


def overtaking() -> Canvas:
    """An arrow from hash 1 to hash 2 lies inside a longer one from hash 0 to hash 4."""
    hashes = ["aaa123", "4bbb56", "bbbbb7", "111aaa", "8aaaaa", "9c0d2e"]
    keys = list(find_keys(hashes, window=4))
    canvas = Canvas((70, 30))
    for x, digest in enumerate(hashes):
        canvas.box(
            (x - 0.46, 0), (x + 0.46, 1), "blue" if x in keys else "plain", digest
        )
        canvas.text((x, 1.5), x)
        if x in keys and (triple := TRIPLE.search(digest)):
            run = triple[1] * 5
            end = next(n for n in range(x + 1, len(hashes)) if run in hashes[n])
            top = x * 1.1 - 1.9
            canvas.line([(x, 0), (x, top), (end, top), (end, 0)], arrow=True)
            canvas.text(((x + end) / 2, top - 0.35), f"finds {run}")
    return canvas.explain({"blue": "a key"})
