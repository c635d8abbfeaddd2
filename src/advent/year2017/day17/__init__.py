r"""Insert into a circular buffer, and then follow only the index, a lap at a time.

With a stride of $s$, the value $n$ goes in at index $p_n = (p_{n-1} + s) \bmod n + 1$.
Part one does that to a list. No index is 0, so the value 0 stays in front, and part two
is the last $n$ with $p_n = 1$. Only an insertion that wraps round can have that index,
and the next $\lfloor (n - p_n) / s \rfloor$ insertions after $n$ don't wrap, so they
are passed over in one addition.

**Input.** A stride from 1 to 99,999. Part one makes at most 100,000 insertions, and
part two at most $10^{18}$.

**Cost.** For $N$ insertions, part one moves $O(N^2)$ list entries. Part two takes about
$s + s \ln(N / s)$ steps, in constant memory.
"""

from collections.abc import Iterator

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line


def parse(text: str) -> int:
    """Return the stride: the number of steps before each insertion."""
    [stride] = read_line(text).ints(r"([1-9]\d{0,4})", "a number from 1 to 99999")
    return stride


def fill(stride: int, insertions: int) -> list[int]:
    """Return the buffer after the values from 1 to `insertions` have gone in."""
    buffer, index = [0], 0
    for value in range(1, insertions + 1):
        index = (index + stride) % value + 1
        buffer.insert(index, value)
    return buffer


def part1(stride: int, *, insertions: int = 2017) -> int:
    """Return the value that follows the last one inserted."""
    if insertions > 100_000:
        raise InputError("part one makes at most 100,000 insertions")
    buffer = fill(stride, insertions)
    return buffer[(buffer.index(insertions) + 1) % len(buffer)]


def laps(stride: int, insertions: int) -> Iterator[tuple[int, int]]:
    """Yield the value and the index of each insertion that wraps round the buffer."""
    value = index = 0
    while True:
        skipped = (value - index) // stride
        value += skipped + 1
        if value > insertions:
            return
        index += skipped * (stride + 1)
        index = (index + stride) % value + 1
        yield value, index


def part2(stride: int, *, insertions: int = 50_000_000) -> int:
    """Return the value that follows 0 at the end."""
    if insertions > 10**18:
        raise InputError("part two makes at most 10**18 insertions")
    after_zero = (value for value, index in laps(stride, insertions) if index == 1)
    return max(after_zero, default=0)
