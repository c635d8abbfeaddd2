r"""Test every cheat with the same offset in one comparison of whole grids.

Breadth-first searches give $s(a)$, the time from the start, and $e(b)$, the time to
the end. A cheat from $a$ to $b$, which are $d$ apart in Manhattan distance, counts if

$$
e(b) \le s(E) - \text{saving} - s(a) - d.
$$

For a fixed offset $b - a$, that compares one array with a shifted copy of another.
The track may fork, loop or have dead ends.

**Cost.** $O(nr^2)$ time for $n$ cells, and the memory of a grid with a margin of $r$.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.search import breadth_first
from advent.year2024.day20 import offsets

NEVER = 10**9  # the time of a wall: longer than any race, yet safe in 32 bits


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
    rows = text.splitlines()
    from_start, to_end = times_from("S", rows), times_from("E", rows)
    honest = int((from_start + to_end).min())
    if honest >= NEVER:
        raise InputError("no track leads from S to E")
    return Race(from_start, to_end, honest)


def part1(race: Race, *, duration: int = 2, saving: int = 100) -> int:
    """Return the number of cheats that save enough time."""
    height, width = race.to_end.shape
    reach = min(duration, height + width)
    deadline = max(race.honest - saving, 0)
    to_end = np.pad(race.to_end, reach, constant_values=NEVER)
    count = 0
    for length in range(2, reach + 1):
        time_left = deadline - length - race.from_start
        for dx, dy in offsets(length):
            landing = to_end[reach + dy :, reach + dx :][:height, :width]
            count += int(np.count_nonzero(landing <= time_left))
    return count


def part2(race: Race, *, duration: int = 20, saving: int = 100) -> int:
    """Return the same count for longer cheats."""
    return part1(race, duration=duration, saving=saving)
