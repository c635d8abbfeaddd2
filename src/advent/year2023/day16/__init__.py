"""Follow every beam a tile at a time, and drop any that has been followed before.

A beam is a tile and the heading on which the light enters it. Each beam leads to one or
two others, so the light is a graph search, in which a set of the beams seen ends every
loop. The energized tiles are those of the beams in that set. Part two searches afresh
from each entry on the edge.

**Cost.** $O(wh)$ for one search of a grid of $w$ by $h$. Part two makes $2(w + h)$.
"""

from collections.abc import Iterator

Beam = tuple[int, int, int, int]  # x, y, dx, dy, with y growing downwards


def parse(text: str) -> list[str]:
    """Return the rows of the contraption."""
    return text.splitlines()


def headings_out(tile: str, dx: int, dy: int) -> list[tuple[int, int]]:
    """Return the headings on which light leaves a tile, given how it entered."""
    if tile == "\\":
        return [(dy, dx)]
    if tile == "/":
        return [(-dy, -dx)]
    if tile == "|" and dx != 0:
        return [(0, -1), (0, 1)]
    if tile == "-" and dy != 0:
        return [(-1, 0), (1, 0)]
    return [(dx, dy)]


def energized(rows: list[str], start: Beam) -> set[tuple[int, int]]:
    """Return the tiles that the light from one beam reaches."""
    width, height = len(rows[0]), len(rows)
    beams, seen = [start], set()
    while beams:
        beam = beams.pop()
        x, y, dx, dy = beam
        if beam in seen or not (0 <= x < width and 0 <= y < height):
            continue
        seen.add(beam)
        for new_dx, new_dy in headings_out(rows[y][x], dx, dy):
            beams.append((x + new_dx, y + new_dy, new_dx, new_dy))
    return {(x, y) for x, y, _, _ in seen}


def part1(rows: list[str]) -> int:
    """Return the number of tiles energized from the top left corner, heading right."""
    return len(energized(rows, (0, 0, 1, 0)))


def edge_beams(rows: list[str]) -> Iterator[Beam]:
    """Yield each beam that enters the grid from outside."""
    width, height = len(rows[0]), len(rows)
    for y in range(height):
        yield 0, y, 1, 0
        yield width - 1, y, -1, 0
    for x in range(width):
        yield x, 0, 0, 1
        yield x, height - 1, 0, -1


def part2(rows: list[str]) -> int:
    """Return the most tiles that can be energized from any place on the edge."""
    return max(len(energized(rows, start)) for start in edge_beams(rows))
