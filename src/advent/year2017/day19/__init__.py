r"""Walk the diagram a cell at a time, and look sideways only at corners.

The padded rows are joined into one string, so a place is an index and a heading is
$\pm 1$ or plus or minus the width. The walk keeps its heading through lines, crossings
and letters. At a `+`, or at a letter with a blank beyond it, it picks a new one. Both
answers are read from the list of places visited.

**Input.** At most ten million cells, with one `|` or letter in the top row. A corner
that offers both turns, and a route that never ends, are refused. So is a route that
stops short of a letter and leaves part of the drawing unvisited, as when the input is
cut off or has lost its first spaces.

**Cost.** Linear in the area of the diagram.
"""

from dataclasses import dataclass
from functools import cached_property

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines


@dataclass(frozen=True)
class Diagram:
    """The rows end to end, each `width` long, with blanks all around the drawing."""

    cells: str
    width: int

    @cached_property
    def route(self) -> list[int]:
        """The places that the packet visits, in order."""
        route = walk(self)
        drawn = len(self.cells) - self.cells.count(" ")
        if not self.cells[route[-1]].isalpha() and len(set(route)) < drawn:
            raise InputError(
                "the line breaks off (is this all of the input, unchanged?)"
            )
        return route


def parse(text: str) -> Diagram:
    """Return the diagram, with its leading spaces kept and its rows made equal."""
    lines = read_lines(text)
    lines[0].match(r" *[|A-Z]", "a single '|' where the line enters")
    for line in lines:
        line.match(r"[ |+A-Z-]*", "spaces, capital letters, '|', '-' and '+'")
    width = max(len(line.text) for line in lines) + 1
    if width * len(lines) > 10_000_000:
        raise InputError("the diagram has more than ten million cells")
    rows = ["", *(line.text for line in lines), ""]
    return Diagram("".join(row.ljust(width) for row in rows), width)


def steer(diagram: Diagram, place: int, heading: int) -> int:
    """Return the heading on which to leave a corner, or 0 if there is no way on."""
    cells = diagram.cells
    side = diagram.width if abs(heading) == 1 else 1
    drawn = [way for way in (heading, side, -side) if cells[place + way] != " "]
    # A line that lies across our way may be a neighbour that only passes by.
    ways = [w for w in drawn if cells[place + w] != ("|" if abs(w) == 1 else "-")]
    if not ways and cells[place] == "+":
        ways = drawn
    if len(ways) > 1 and heading not in ways:
        row, column = divmod(place, diagram.width)
        raise InputError(f"the line forks in row {row}, column {column + 1}")
    return ways[0] if ways else 0


def walk(diagram: Diagram) -> list[int]:
    """Return the places from the top of the diagram to the end of the line."""
    cells, heading = diagram.cells, diagram.width
    place = len(cells) - len(cells.lstrip())
    route = []
    for _ in range(4 * len(cells)):  # Any longer, and a place and heading repeat.
        route.append(place)
        if cells[place] == "+" or cells[place + heading] == " ":
            heading = 0 if cells[place] in "|-" else steer(diagram, place, heading)
            if not heading:
                return route
        place += heading
    raise InputError("the line runs in a circle and has no end")


def part1(diagram: Diagram) -> str:
    """Return the letters along the route."""
    symbols = (diagram.cells[place] for place in diagram.route)
    if letters := "".join(filter(str.isalpha, symbols)):
        return letters
    raise InputError("there are no letters on the route")


def part2(diagram: Diagram) -> int:
    """Return the number of steps along the route."""
    return len(diagram.route)
