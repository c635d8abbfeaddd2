"""The droplet in slices, with the faces that each slice adds."""

from collections.abc import Iterator
from itertools import groupby

from advent.toolkit.steps import Step
from advent.year2022.day18 import Cube, bounding_box, outside_air, touching


def slices(lava: set[Cube]) -> Iterator[tuple[int, list[Cube]]]:
    """Yield each z with its cubes."""
    for z, cubes in groupby(sorted(lava, key=lambda c: c[::-1]), key=lambda c: c[2]):
        yield z, list(cubes)


def show_part1(lava: set[Cube]) -> Iterator[Step]:
    """Yield each slice's cubes and exposed faces."""
    total = 0
    for z, cubes in slices(lava):
        total += (faces := sum(len(touching(cube) - lava) for cube in cubes))
        values = {"cubes": len(cubes), "faces": faces, "so far": total}
        yield Step(f"z = {z}", values, points={"lava": [cube[:2] for cube in cubes]})


def show_part2(lava: set[Cube]) -> Iterator[Step]:
    """Yield each slice of the box, with its outer faces and its trapped air."""
    (xs, ys, _), outside, total = bounding_box(lava), outside_air(lava), 0
    symbols = dict.fromkeys(lava, "#") | dict.fromkeys(outside, ".")
    for z, cubes in slices(lava):
        total += (faces := sum(len(touching(cube) & outside) for cube in cubes))
        rows = ["".join(symbols.get((x, y, z), "o") for x in xs) for y in ys]
        trapped = {"trapped air (o)": "".join(rows).count("o")}
        yield Step(f"z = {z}", trapped | {"faces": faces, "so far": total}, grid=rows)
