"""The tile that each route flips, and then the floor on each day."""

from collections.abc import Iterable, Iterator

from advent.toolkit.steps import Place, Step
from advent.year2020.day24 import Route, Tile, black_tiles, next_day, walk


def drawn(black: set[Tile]) -> dict[str, Iterable[Place]]:
    """Return the black tiles as points, with each row half a tile along."""
    return {"black tile": ((2 * q + r, 2 * r) for q, r in black)}


def show_part1(routes: list[Route]) -> Iterator[Step]:
    """Yield each flip, and then the floor."""
    black: set[Tile] = set()
    for number, route in enumerate(routes, 1):
        black ^= {tile := walk(route)}
        values = {
            "(east, south-east)": tile,
            "flips to": "black" if tile in black else "white",
            "black tiles": len(black),
        }
        yield Step(f"Line {number}", values)
    yield Step("The floor", {"black tiles": len(black)}, points=drawn(black))


def show_part2(routes: list[Route], *, days: int) -> Iterator[Step]:
    """Yield the floor at the start, and after each day."""
    black = black_tiles(routes)
    for day in range(days + 1):
        black = next_day(black) if day else black
        yield Step(f"Day {day}", {"black tiles": len(black)}, points=drawn(black))
