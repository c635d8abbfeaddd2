"""Each tile's unmatched edges, then the layout, the image and its monsters."""

from collections.abc import Iterator
from math import isqrt

from advent.toolkit.steps import Step
from advent.year2020.day20 import (
    Tiles,
    assemble,
    corners,
    edges,
    monster_pixels,
    outer_edges,
    part1,
    stitch,
)


def show_part1(tiles: Tiles) -> Iterator[Step]:
    """Yield the edges of each tile that match no other, as the input draws it."""
    outer = outer_edges(tiles)
    for number, tile in tiles.items():
        sides = zip(("top", "bottom", "left", "right"), edges(tile), strict=True)
        names = [name for name, edge in sides if edge in outer]
        yield Step(f"Tile {number}", {"unmatched edges": ", ".join(names) or "none"})
    yield Step("The corners", {"IDs": corners(tiles, outer), "product": part1(tiles)})


def show_part2(tiles: Tiles) -> Iterator[Step]:
    """Yield the result of each of the three stages."""
    layout, side = assemble(tiles), isqrt(len(tiles))
    numbers = [str(piece.number) for piece in layout]
    table = "\n".join(" ".join(numbers[n : n + side]) for n in range(0, side**2, side))
    yield Step("The layout (yours may be rotated or flipped)", text=table)
    image = stitch(layout)
    lit, covered = "".join(image).count("#"), sorted(monster_pixels(image))
    yield Step("The image", {"side": len(image), "# pixels": lit}, grid=image)
    values = {"monster pixels": len(covered), "roughness": lit - len(covered)}
    yield Step("The sea monsters", values, grid=image, points={"monster": covered})
