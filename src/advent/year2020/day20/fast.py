"""Look pieces up by their left edge, and sieve the places where a monster could be.

Every layout that fits so far is kept, so inner edges may repeat or be palindromes. Any
lit pixel starts as a candidate for the monster's first pixel, and each of the monster's
other pixels removes those that fail it.

**Cost.** For $n$ tiles with $p$ pixels in all, and $k$ layouts kept, $O(k(p + n^2))$
time when few tiles share an edge. The $n^2$ is for copying and scanning layouts. Real
inputs have $k = 1$. It gives up if over 500 layouts fit at once, or if complete layouts
disagree about the answer.
"""

from collections import defaultdict
from math import isqrt

from advent.toolkit.errors import InputError
from advent.toolkit.grid import find_points
from advent.year2020.day20 import (
    MONSTER,
    Image,
    Layout,
    Tiles,
    first_piece,
    orientations,
    outer_edges,
    pieces_of,
    stitch,
    wanted,
)


def all_layouts(tiles: Tiles) -> list[Layout]:
    """Return every complete layout that starts from one corner."""
    with_left = defaultdict(list)
    for number, tile in tiles.items():
        for piece in dict.fromkeys(pieces_of(number, tile)):  # without duplicates
            with_left[piece.left].append(piece)
    outer, side = outer_edges(tiles), isqrt(len(tiles))
    layouts = [[first_piece(tiles, outer)]]
    for _ in range(len(tiles) - 1):
        longer = []
        for layout in layouts:
            lefts, tops = wanted(layout, side, outer)
            used = {piece.number for piece in layout}
            fits = [p for left in lefts for p in with_left[left] if p.top in tops]
            longer += [[*layout, piece] for piece in fits if piece.number not in used]
        if not (layouts := longer):
            raise InputError("the tiles don't fit together")
        if len(layouts) > 500:
            raise InputError("the tiles fit in over 500 ways at once")
    return layouts


def roughness(image: Image) -> int:
    """Return the number of lit pixels that are part of no monster."""
    # A pixel is the number y * stride + x. The gap keeps a monster from wrapping round.
    stride = len(image[0]) + len(MONSTER[0])
    lit = {y * stride + x for x, y in find_points(image, "#")}
    covered = set()
    for monster in orientations(MONSTER):
        first, *others = sorted(y * stride + x for x, y in find_points(monster, "#"))
        offsets = [other - first for other in others]
        anchors = list(lit)
        for offset in offsets:
            anchors = [anchor for anchor in anchors if anchor + offset in lit]
        covered |= {anchor + offset for anchor in anchors for offset in [0, *offsets]}
    return len(lit - covered)


def part2(tiles: Tiles) -> int:
    """Return the number of '#' in the image that are part of no sea monster."""
    answers = {roughness(stitch(layout)) for layout in all_layouts(tiles)}
    if len(answers) > 1:
        raise InputError("the tiles fit in several ways, with different answers")
    return answers.pop()
