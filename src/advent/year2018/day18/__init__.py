"""Step the whole area as an array, and skip ahead once a state comes back.

Open ground is stored as 0, trees as 1 and a lumberyard as 10, so one sum over an acre's
neighbours counts both kinds, as its two decimal digits. The sums come from shifted
slices, and a table indexed by acre and sum gives the next minute. Part two records
whole states until one recurs, and reduces the remaining minutes modulo the period.

**Input.** A rectangle of any size. A state must recur within 10,000 minutes, or
proportionally fewer on an area of over 10,000 acres.

**Cost.** $O(at)$ time and bytes of memory, for $a$ acres and $t$ minutes before the
first repeat.
"""

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.arrays import neighbour_sums
from advent.toolkit.cycles import state_after
from advent.toolkit.parsing import parse_grid, read_lines

Area = NDArray[np.uint8]

OPEN = 0
TREES = 1
YARD = 10
MAX_STORED = 100_000_000  # acres, over all the states that are remembered


def parse(text: str) -> Area:
    """Return the acres, row by row."""
    codes = {".": OPEN, "|": TREES, "#": YARD}
    rows = parse_grid(read_lines(text), ".|#")
    return np.array([[codes[acre] for acre in row] for row in rows], dtype=np.uint8)


def rule_table() -> Area:
    """Return what an acre becomes, indexed by the acre and its neighbours' sum."""
    table = np.zeros((YARD + 1, 8 * YARD + 1), dtype=np.uint8)
    for total in range(8 * YARD + 1):
        yards, trees = divmod(total, YARD)
        table[OPEN, total] = TREES if trees >= 3 else OPEN
        table[TREES, total] = YARD if yards >= 3 else TREES
        table[YARD, total] = YARD if yards and trees else OPEN
    return table


def step(area: Area, rules: Area) -> Area:
    """Return the area one minute later."""
    return rules[area, neighbour_sums(area)]


def resource_value(area: Area) -> int:
    """Return the number of wooded acres times the number of lumberyards."""
    return int(np.count_nonzero(area == TREES)) * int(np.count_nonzero(area == YARD))


def part1(area: Area) -> int:
    """Return the resource value after ten minutes."""
    rules = rule_table()
    for _ in range(10):
        area = step(area, rules)
    return resource_value(area)


def part2(area: Area, *, minutes: int = 1_000_000_000) -> int:
    """Return the resource value after a great many minutes."""
    rules = rule_table()

    def thaw(state: bytes) -> Area:
        return np.frombuffer(state, dtype=np.uint8).reshape(area.shape)

    def advance(state: bytes) -> bytes:
        return step(thaw(state), rules).tobytes()

    limit = MAX_STORED // max(area.size, 10_000)
    return resource_value(thaw(state_after(area.tobytes(), advance, minutes, limit)))
