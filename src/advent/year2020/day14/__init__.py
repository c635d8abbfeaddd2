r"""Apply a mask with two bit operations, and count addresses a whole block at a time.

A mask is two integers: its `1` positions and its `X` positions. Part one stores
`value & floating | ones` in a dictionary. In part two a write covers a *block*, the
addresses that agree on some fixed bits. It keeps what is left once the later blocks are
cut out, and a cut leaves at most one piece for each bit. A piece with $k$ free bits
adds $2^k$ times the value to the sum, so no address is ever listed. The later blocks
that overlap are found together, from bit sets of the writes that fix each position.

**Input.** Addresses and values must fit in 36 bits, and a mask may have any number of
`X`s. Heavy overlap can multiply the pieces exponentially, so part two refuses to hold
over 50,000 at once, or to handle over 4 million in all. It allows 30,000 writes.

**Cost.** $O(n)$ for part one. Part two makes $O(n)$ operations on $n$-bit integers for
$n$ writes, and then cuts only where blocks overlap.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from advent.toolkit.bits import members, to_bits
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

WIDTH = 36
ALL_BITS = (1 << WIDTH) - 1
MAX_WRITES = 30_000
MAX_PIECES = 50_000
MAX_HANDLED = 4_000_000


class Mask(NamedTuple):
    """The positions of a mask's `1`s and of its `X`s, each as the bits of a number."""

    ones: int
    floating: int


Write = tuple[Mask, int, int]  # the mask in force, the address and the value


def parse_mask(symbols: str) -> Mask:
    """Return the mask that a string of `0`, `1` and `X` spells."""
    lowest_first = symbols[::-1]
    return Mask(to_bits(lowest_first, "1"), to_bits(lowest_first, "X"))


def parse(text: str) -> list[Write]:
    """Return the writes in order, each with its mask."""
    writes, mask = [], None
    for line in read_lines(text):
        if mask is None or line.text.startswith("mask"):
            expected = "'mask = ' and 36 characters from 0, 1 and X"
            mask = parse_mask(*line.match(r"mask = ([01X]{36})", expected))
            continue
        address, value = line.ints(r"mem\[(\d+)\] = (\d+)", "a write like 'mem[3] = 9'")
        if max(address, value) > ALL_BITS:
            raise line.error("numbers that fit in 36 bits")
        writes.append((mask, address, value))
    if not writes:
        raise InputError("the program writes nothing (is this all of it?)")
    return writes


def mask_value(mask: Mask, value: int) -> int:
    """Return a value with its bits under `X` kept, and the others overwritten."""
    return value & mask.floating | mask.ones


def part1(writes: list[Write]) -> int:
    """Return the sum of memory when masks change the values."""
    memory = {address: mask_value(mask, value) for mask, address, value in writes}
    return sum(memory.values())


Block = tuple[int, int]  # which bits are fixed, and which of those are 1


def mask_address(mask: Mask, address: int) -> Block:
    """Return the block of addresses that a write reaches."""
    fixed = ALL_BITS ^ mask.floating
    return fixed, (address | mask.ones) & fixed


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
    if len(writes) > MAX_WRITES:
        raise InputError(f"the program has over {MAX_WRITES:,} writes")
    counts = survivors([mask_address(mask, address) for mask, address, _ in writes])
    return sum(value * n for (_, _, value), n in zip(writes, counts, strict=True))
