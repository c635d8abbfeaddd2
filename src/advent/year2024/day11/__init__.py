r"""Count each distinct stone's descendants, one blink at a time.

Stones don't affect each other, so the number $D_t(s)$ that a stone $s$ turns into after
$t$ blinks has $D_0(s) = 1$, and $D_t(s)$ is the sum of $D_{t-1}$ over the one or two
children of $s$. A breadth-first pass gives every distinct stone an index and records
its children. Each value of $t$ is then one list, computed from the last, over only the
stones that appear early enough to have $t$ blinks left.

**Input.** One line of whole numbers. There may be up to 1,000 blinks, and the number of
distinct stones times the number of blinks may be up to 20 million. On real inputs that
product is about 300,000.

**Cost.** $O(dt)$ additions and $O(d + t)$ stored numbers, for $d$ distinct stones and
$t$ blinks.
"""

from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line

NOTHING = -1  # stands in for the second child of a stone that doesn't split
MAX_BLINKS = 1000
MAX_WORK = 20_000_000


def parse(text: str) -> list[int]:
    """Return the numbers on the stones."""
    [numbers] = read_line(text).match(r"(\d+(?: \d+)*)", "numbers like '4 0 317'")
    return [int(number) for number in numbers.split()]


def blink(stone: int) -> tuple[int, int]:
    """Return the two stones that one turns into, of which the second may be NOTHING."""
    if stone == 0:
        return 1, NOTHING
    half, odd = divmod(len(str(stone)), 2)
    if odd:
        return stone * 2024, NOTHING
    shift: int = 10**half
    return divmod(stone, shift)


class Family(NamedTuple):
    """The distinct stones, indexed in order of appearance. NOTHING has index 0."""

    indices: dict[int, int]
    children: list[tuple[int, int]]  # for each index, the indices that it turns into
    known: list[int]  # before each blink, how many indices had been given out


def explore(stones: list[int], blinks: int) -> Family:
    """Return every stone that appears within some blinks, and what each turns into."""
    indices = {stone: n for n, stone in enumerate(dict.fromkeys([NOTHING, *stones]))}
    children, known = [(0, 0)], []
    for _ in range(blinks):
        if blinks > MAX_BLINKS or len(indices) * blinks > MAX_WORK:
            raise InputError("there are too many blinks or too many different stones")
        known.append(len(indices))
        for stone in list(indices)[len(children) :]:
            left, right = blink(stone)
            first = indices.setdefault(left, len(indices))
            second = indices.setdefault(right, len(indices))
            children.append((first, second))
    return Family(indices, children, known)


def count_stones(stones: list[int], blinks: int) -> int:
    """Return how many stones there are after some blinks."""
    indices, children, known = explore(stones, blinks)
    counts = [0] + [1] * (len(indices) - 1)
    for needed in reversed(known):
        counts = [counts[left] + counts[right] for left, right in children[:needed]]
    return sum(counts[indices[stone]] for stone in stones)


def part1(stones: list[int], *, blinks: int = 25) -> int:
    """Return the number of stones after 25 blinks."""
    return count_stones(stones, blinks)


def part2(stones: list[int], *, blinks: int = 75) -> int:
    """Return the number of stones after 75 blinks."""
    return count_stones(stones, blinks)
