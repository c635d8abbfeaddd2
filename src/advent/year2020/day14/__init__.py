"""Keep the memory in a dictionary, and list every address that a write reaches.

Part one applies a mask with two bit operations: an `and` clears the bits under its
`0`s, and an `or` sets those under its `1`s. Part two lays the mask over the address as
text, and fills in the `X`s in every possible way. That relies on a mask having few
`X`s: real ones have at most nine, and this method takes up to 16.

**Cost.** $O(n)$ for $n$ writes in part one, and $O(2^k n)$ in part two, for masks with
$k$ floating bits.
"""

import re
from itertools import product

from advent.toolkit.errors import InputError

Write = tuple[str, int, int]  # the mask in force, the address and the value


def parse(text: str) -> list[Write]:
    """Return the writes in order, each with its mask."""
    writes, mask = [], ""
    for line in text.splitlines():
        if line.startswith("mask"):
            mask = line.removeprefix("mask = ")
        else:
            address, value = map(int, re.findall(r"\d+", line))
            writes.append((mask, address, value))
    return writes


def mask_value(mask: str, value: int) -> int:
    """Return a value with its bits under `X` kept, and the others overwritten."""
    keep = int(mask.replace("X", "1"), 2)
    ones = int(mask.replace("X", "0"), 2)
    return (value & keep) | ones


def part1(writes: list[Write]) -> int:
    """Return the sum of memory when masks change the values."""
    memory = {}
    for mask, address, value in writes:
        memory[address] = mask_value(mask, value)
    return sum(memory.values())


def mask_address(mask: str, address: int) -> str:
    """Return an address in binary, with the mask's `1`s and `X`s laid over it."""
    bits = f"{address:0{len(mask)}b}"
    return "".join(bit if m == "0" else m for m, bit in zip(mask, bits, strict=True))


def addresses(pattern: str) -> list[int]:
    """Return every number that a pattern stands for, if each `X` may be 0 or 1."""
    if pattern.count("X") > 16:
        raise InputError("a mask has too many floating bits to list its addresses")
    choices = ["01" if symbol == "X" else symbol for symbol in pattern]
    return [int("".join(bits), 2) for bits in product(*choices)]


def part2(writes: list[Write]) -> int:
    """Return the sum of memory when masks change the addresses."""
    memory = {}
    for mask, address, value in writes:
        for target in addresses(mask_address(mask, address)):
            memory[target] = value
    return sum(memory.values())
