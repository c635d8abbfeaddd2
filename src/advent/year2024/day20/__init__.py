r"""Price every cheat from two distance maps, one whole-grid comparison an offset.

Breadth-first searches give $s(a)$, the time from the start, and $e(b)$, the time to
the end. A cheat from $a$ to $b$, which are $d$ apart in Manhattan distance, counts if

$$
e(b) \le s(E) - \text{saving} - s(a) - d.
$$

For a fixed offset $b - a$, that compares one array with a shifted copy of another.
A cheat of up to $r$ moves has $2r(r + 1)$ offsets.

**Input.** The track may fork, loop or have dead ends. The saving must be at least 1.
A cheat may reach up to 300 cells, and $2nr^2$ may be up to two billion.

**Cost.** $O(nr^2)$ time for $n$ cells, and the memory of a grid with a margin of $r$.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import parse_grid, read_lines
from advent.toolkit.search import breadth_first

NEVER = 10**9  # the time of a wall: longer than any race, yet safe in 32 bits
MAX_REACH = 300
MAX_COMPARISONS = 2 * 10**9


@dataclass(frozen=True)
class Race:
    """Each cell's time from the start and to the end, and the best honest time."""

    from_start: NDArray[np.int32]
    to_end: NDArray[np.int32]
    honest: int


def times_from(symbol: str, rows: list[str]) -> NDArray[np.int32]:
    """Return the fewest moves between the cell with a symbol and every other."""
    width = len(rows[0]) + 1  # An extra wall keeps each row from touching the next.
    cells = "#".join(rows) + "#" * (width + 1)

    def moves(cell: int) -> list[int]:
        around = cell - width, cell - 1, cell + 1, cell + width
        return [other for other in around if cells[other] != "#"]

    reached = dict(breadth_first(cells.index(symbol), moves))
    times = np.full(len(rows) * width, NEVER, dtype=np.int32)
    times[list(reached)] = list(reached.values())
    return times.reshape(-1, width)[:, :-1]


def parse(text: str) -> Race:
    """Return the map as two tables of times."""
    rows = parse_grid(read_lines(text), "#.SE")
    if any("".join(rows).count(symbol) != 1 for symbol in "SE"):
        raise InputError("the map needs exactly one S and one E")
    from_start, to_end = times_from("S", rows), times_from("E", rows)
    honest = int((from_start + to_end).min())
    if honest >= NEVER:
        raise InputError("no track leads from S to E")
    return Race(from_start, to_end, honest)


def offsets(length: int) -> list[tuple[int, int]]:
    """Return every (dx, dy) that takes exactly `length` moves, walls aside."""
    return [
        (dx, dy)
        for dx in range(-length, length + 1)
        for dy in {length - abs(dx), abs(dx) - length}
    ]


def count_cheats(race: Race, duration: int, saving: int) -> int:
    """Return how many cheats of up to `duration` moves save at least `saving`."""
    height, width = race.to_end.shape
    reach = min(duration, height + width)
    if saving < 1:
        raise InputError("the saving must be at least 1")
    if reach > MAX_REACH or height * width * 2 * reach**2 > MAX_COMPARISONS:
        raise InputError("the map is too large for cheats of this length")
    deadline = max(race.honest - saving, 0)
    to_end = np.pad(race.to_end, reach, constant_values=NEVER)
    count = 0
    for length in range(2, reach + 1):
        time_left = deadline - length - race.from_start
        for dx, dy in offsets(length):
            landing = to_end[reach + dy :, reach + dx :][:height, :width]
            count += int(np.count_nonzero(landing <= time_left))
    return count


def part1(race: Race, *, duration: int = 2, saving: int = 100) -> int:
    """Return the number of short cheats that save enough time."""
    return count_cheats(race, duration, saving)


def part2(race: Race, *, duration: int = 20, saving: int = 100) -> int:
    """Return the number of long cheats that save enough time."""
    return count_cheats(race, duration, saving)
