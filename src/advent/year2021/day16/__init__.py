"""Parse the bits into a tree by recursive descent, and walk the tree twice.

One cursor moves forwards through the bits, and each reading function leaves it just
after what it has read. An operator reads sub-packets either until their number is right
or until the cursor reaches a stated position. Part one sums the versions in the tree,
and part two evaluates it from the leaves up.

**Cost.** $O(n)$ time and memory for $n$ bits, while values fit a machine word.
"""

from collections.abc import Callable
from io import StringIO
from math import prod
from typing import NamedTuple

LITERAL = 4


class Packet(NamedTuple):
    """A literal, which has a value, or an operator, which has sub-packets."""

    version: int
    type_id: int
    value: int
    children: list["Packet"]


def take(reader: StringIO, width: int) -> int:
    """Return the number in the next `width` bits, and move past them."""
    return int(reader.read(width), 2)


def read_value(reader: StringIO) -> int:
    """Return the number in the body of a literal."""
    value, more = 0, 1
    while more:
        more = take(reader, 1)
        value = 16 * value + take(reader, 4)
    return value


def read_packet(reader: StringIO) -> Packet:
    """Return the packet at the reader's position, and move past all of it."""
    version, type_id = take(reader, 3), take(reader, 3)
    if type_id == LITERAL:
        return Packet(version, type_id, read_value(reader), [])
    return Packet(version, type_id, 0, read_children(reader))


def read_children(reader: StringIO) -> list[Packet]:
    """Return the sub-packets in the body of an operator."""
    if take(reader, 1) == 1:
        return [read_packet(reader) for _ in range(take(reader, 11))]
    length = take(reader, 15)
    end = reader.tell() + length
    children = []
    while reader.tell() < end:
        children.append(read_packet(reader))
    return children


def to_binary(digits: str) -> str:
    """Return four bits for each hexadecimal digit."""
    return f"{int(digits, 16):b}".zfill(4 * len(digits))


def parse(text: str) -> Packet:
    """Return the outermost packet."""
    return read_packet(StringIO(to_binary(text.strip())))


def part1(packet: Packet) -> int:
    """Return the sum of the versions of a packet and of all that it holds."""
    return packet.version + sum(map(part1, packet.children))


OPERATIONS: dict[int, Callable[[list[int]], int]] = {
    0: sum,
    1: prod,
    2: min,
    3: max,
    5: lambda values: int(values[0] > values[1]),
    6: lambda values: int(values[0] < values[1]),
    7: lambda values: int(values[0] == values[1]),
}


def part2(packet: Packet) -> int:
    """Return the value of the expression that a packet stands for."""
    if packet.type_id == LITERAL:
        return packet.value
    return OPERATIONS[packet.type_id]([part2(child) for child in packet.children])
