r"""Search breadth first for the path, and bisect for the byte that closes the way.

Part one numbers the safe cells by their distance from the start. Once the exit is cut
off it stays cut off, so part two makes a binary search on the number of fallen bytes,
with one breadth-first search for each guess.

**Cost.** $O(s^2)$ for part one on a grid of side $s$, and $O(s^2 \log n)$ for part two
with $n$ bytes.
"""

from collections import deque

from advent.toolkit.errors import InputError

Cell = tuple[int, int]  # (x, y), with y growing downwards


def parse(text: str) -> list[Cell]:
    """Return where the bytes land, in order."""
    pairs = [line.split(",") for line in text.splitlines()]
    return [(int(x), int(y)) for x, y in pairs]


def distances(falls: list[Cell], size: int) -> dict[Cell, int]:
    """Return the fewest steps from the top left to each cell that can be reached."""
    safe = {(x, y) for x in range(size) for y in range(size)} - set(falls)
    steps = {(0, 0): 0} if (0, 0) in safe else {}
    queue = deque(steps)
    while queue:
        x, y = queue.popleft()
        for cell in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if cell in safe and cell not in steps:
                steps[cell] = steps[x, y] + 1
                queue.append(cell)
    return steps


def steps_to_exit(falls: list[Cell], size: int) -> int | None:
    """Return the fewest steps to the bottom right, or None if there is no way."""
    return distances(falls, size).get((size - 1, size - 1))


def part1(falls: list[Cell], *, size: int = 71, fallen: int = 1024) -> int:
    """Return the fewest steps to the exit after the first bytes land."""
    steps = steps_to_exit(falls[:fallen], size)
    if steps is None:
        raise InputError(f"the exit can't be reached after {fallen:,} bytes")
    return steps


def blocking_count(falls: list[Cell], size: int) -> int:
    """Return the fewest bytes that cut off the exit."""
    if steps_to_exit(falls, size) is not None:
        raise InputError("the exit can still be reached after the last byte")
    open_at, closed_at = 0, len(falls)
    while closed_at - open_at > 1:
        middle = (open_at + closed_at) // 2
        if steps_to_exit(falls[:middle], size) is None:
            closed_at = middle
        else:
            open_at = middle
    return closed_at


def part2(falls: list[Cell], *, size: int = 71) -> str:
    """Return the place of the first byte that cuts off the exit, as 'x,y'."""
    x, y = falls[blocking_count(falls, size) - 1]
    return f"{x},{y}"
