r"""Redistribute until a state recurs, noting when each state first appeared.

A state is a tuple of block counts. With $b$ blocks in the fullest of $n$ banks, every
bank receives $\lfloor b / n \rfloor$, and the $b \bmod n$ banks after the fullest get
one more. Part one is the number of distinct states, and part two is that number less
the index of the state that recurs.

**Input.** 2 to 32 banks, with no bound on the blocks in one. A state must recur within
a million redistributions.

**Cost.** $O(ns)$ time and memory for $s$ distinct states. Both parts share one run.
"""

from dataclasses import dataclass
from functools import cached_property

from advent.toolkit.cycles import find_cycle
from advent.toolkit.parsing import parse_numbers, read_line

Banks = tuple[int, ...]


def redistribute(banks: Banks) -> Banks:
    """Return the banks after the fullest has been emptied and dealt round."""
    blocks, size = max(banks), len(banks)
    source = banks.index(blocks)  # the first, if several are equally full
    laps, extra = divmod(blocks, size)
    after = [held + laps for held in banks] if laps else list(banks)
    after[source] = laps
    for place in range(source + 1, source + 1 + extra):
        after[place % size] += 1
    return tuple(after)


@dataclass(frozen=True)
class Memory:
    """The banks at the start, and what becomes of them."""

    banks: Banks

    @cached_property
    def history(self) -> tuple[list[Banks], int]:
        """The states before the first repeat, and the index of the one repeated."""
        return find_cycle(self.banks, redistribute, limit=1_000_000)


def parse(text: str) -> Memory:
    """Return the memory that the one line describes."""
    line = read_line(text)
    banks = parse_numbers(line, separator=None)
    if not 2 <= len(banks) <= 32 or min(banks) < 0:
        raise line.error("2 to 32 block counts, none of them negative")
    return Memory(tuple(banks))


def part1(memory: Memory) -> int:
    """Return the number of redistributions until a state appears again."""
    states, _ = memory.history
    return len(states)


def part2(memory: Memory) -> int:
    """Return the number of redistributions between that state's two appearances."""
    states, entry = memory.history
    return len(states) - entry
