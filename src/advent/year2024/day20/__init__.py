r"""Time the honest race, and find what each cheat saves by a subtraction.

Walking the track gives $t(a)$, the time at which each cell is reached. A cheat from $a$
to $b$, which are $d$ apart in Manhattan distance, saves $t(b) - t(a) - d$. Each cell is
tried with every offset that a cheat can cover.

**Assumes** that the track is one corridor from `S` to `E`, as the puzzle promises.

**Cost.** $O(nr^2)$ for $n$ cells of track and cheats of up to $r$ moves.
"""

from collections.abc import Iterator

from advent.toolkit.errors import InputError

Cell = tuple[int, int]  # (x, y), with y growing downwards
Track = dict[Cell, str]  # the symbol in each cell that isn't a wall


def parse(text: str) -> Track:
    """Return the track, without the walls."""
    rows = enumerate(text.splitlines())
    return {(x, y): c for y, row in rows for x, c in enumerate(row) if c != "#"}


def race_times(track: Track) -> dict[Cell, int]:
    """Return the time at which an honest racer reaches each cell."""
    times: dict[Cell, int] = {}
    ahead = [cell for cell in track if track[cell] == "S"]
    while len(ahead) == 1:
        [(x, y)] = ahead
        times[x, y] = len(times)
        around = (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)
        ahead = [cell for cell in around if cell in track and cell not in times]
    if len(times) < len(track) or track[x, y] != "E":
        raise InputError("the track isn't a single corridor from S to E")
    return times


def offsets(length: int) -> list[Cell]:
    """Return every (dx, dy) that takes exactly `length` moves, walls aside."""
    span = range(-length, length + 1)
    return [(dx, dy) for dx in span for dy in {length - abs(dx), abs(dx) - length}]


def savings(times: dict[Cell, int], duration: int) -> Iterator[int]:
    """Yield the time saved by each cheat of up to `duration` moves, gain or loss."""
    for length in range(2, duration + 1):
        for dx, dy in offsets(length):
            for (x, y), time in times.items():
                if (end := (x + dx, y + dy)) in times:
                    yield times[end] - time - length


def part1(track: Track, *, duration: int = 2, saving: int = 100) -> int:
    """Return the number of cheats that save enough time."""
    return sum(saved >= saving for saved in savings(race_times(track), duration))


def part2(track: Track, *, duration: int = 20, saving: int = 100) -> int:
    """Return the same count for longer cheats."""
    return part1(track, duration=duration, saving=saving)
