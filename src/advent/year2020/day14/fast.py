"""Count addresses a whole block at a time, and never list them.

A write covers a *block*, the addresses that agree on some fixed bits. It keeps what is
left once the later blocks are cut out, and a cut leaves at most one piece for each bit.
A piece with $k$ free bits adds $2^k$ times the value to the sum. The later blocks that
overlap are found together, from bit sets of the writes that fix each position.

**Cost.** $O(n)$ operations on $n$-bit integers for $n$ writes, and then cuts only where
blocks overlap. Heavy overlap can multiply the pieces exponentially, so it refuses to
hold over 50,000 at once, or to handle over 4 million in all.
"""

from collections.abc import Iterator
from itertools import islice

from advent.toolkit.bits import members, to_bits
from advent.toolkit.errors import InputError
from advent.year2020.day14 import Write

WIDTH = 36
MAX_PIECES = 50_000
MAX_HANDLED = 4_000_000

Block = tuple[int, int]  # which bits are fixed, and which of those are 1


def to_block(mask: str, address: int) -> Block:
    """Return the block of addresses that a write reaches."""
    fixed = int(mask.replace("0", "1").replace("X", "0"), 2)
    return fixed, (address | int(mask.replace("X", "0"), 2)) & fixed


def subtract(old: Block, new: Block) -> Iterator[Block]:
    """Yield disjoint blocks for the addresses that are in `old` and not in `new`."""
    (fixed, bits), (new_fixed, new_bits) = old, new
    if (bits ^ new_bits) & fixed & new_fixed:
        yield old
        return
    while undecided := new_fixed & ~fixed:
        bit = 1 << (undecided.bit_length() - 1)
        fixed |= bit
        yield fixed, bits | (bit & ~new_bits)
        bits |= bit & new_bits


def columns(numbers: list[int]) -> list[int]:
    """Return, for each bit position, the set of indices of the numbers that have it."""
    rows = [f"{number:0{WIDTH}b}"[::-1] for number in numbers]
    return [to_bits("".join(column), "1") for column in zip(*rows, strict=True)]


def later_overlaps(blocks: list[Block]) -> Iterator[int]:
    """Yield, for each block, the set of indices of the later blocks that overlap it."""
    zeros = columns([fixed ^ bits for fixed, bits in blocks])
    ones = columns([bits for _, bits in blocks])
    later = (1 << len(blocks)) - 1
    for index, (fixed, bits) in enumerate(blocks):
        later ^= 1 << index
        clashing = 0
        for position in range(WIDTH):
            if fixed >> position & 1:
                clashing |= zeros[position] if bits >> position & 1 else ones[position]
        yield later & ~clashing


def survivors(blocks: list[Block]) -> Iterator[int]:
    """Yield, for each block, how many of its addresses are in no later block."""
    handled = 0
    for block, later in zip(blocks, later_overlaps(blocks), strict=True):
        pieces = [block]
        for index in members(later):
            rest = (part for old in pieces for part in subtract(old, blocks[index]))
            pieces = list(islice(rest, MAX_PIECES + 1))
            handled += len(pieces)
            if len(pieces) > MAX_PIECES or handled > MAX_HANDLED:
                raise InputError("the writes break memory into too many blocks")
            if not pieces:
                break
        yield sum(2 ** (WIDTH - fixed.bit_count()) for fixed, _ in pieces)


def part2(writes: list[Write]) -> int:
    """Return the sum of memory when masks change the addresses."""
    counts = survivors([to_block(mask, address) for mask, address, _ in writes])
    return sum(value * n for (_, _, value), n in zip(writes, counts, strict=True))
