r"""Parse the bits into a tree by recursive descent, and walk the tree twice.

One cursor moves forwards through the bits, and each reading function leaves it just
after what it has read. An operator reads children either until their number is right
or until the cursor reaches a stated position. Part one sums the versions in the tree,
and part two evaluates it from the leaves up.

**Input.** One packet, followed only by zeros, in at most 100,000 hexadecimal digits and
nested at most 200 deep. Part two needs two operands for a comparison, at least one for
any other operator, and a result of at most 10,000 bits.

**Cost.** $O(n)$ time and memory for $n$ bits, while values fit a machine word.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import prod
from operator import eq, gt, lt
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line

MAX_DEPTH = 200  # well inside Python's recursion limit


class Literal(NamedTuple):
    """A packet that holds a number."""

    version: int
    value: int


class Operator(NamedTuple):
    """A packet that holds other packets."""

    version: int
    type_id: int
    children: list["Packet"]


Packet = Literal | Operator


@dataclass
class Reader:
    """A string of bits, and how many of them have been read."""

    bits: str
    position: int = 0

    def take(self, width: int) -> int:
        """Return the number in the next `width` bits, and move past them."""
        start, self.position = self.position, self.position + width
        if self.position > len(self.bits):
            raise InputError("the input ends inside a packet (is this all of it?)")
        return int(self.bits[start : self.position], 2)


def read_value(reader: Reader) -> int:
    """Return the number in the body of a literal."""
    value, more = 0, 1
    while more:
        more = reader.take(1)
        value = 16 * value + reader.take(4)
    return value


def read_packet(reader: Reader, depth: int = 1) -> Packet:
    """Return the packet at the reader's position, and move past all of it."""
    if depth > MAX_DEPTH:
        raise InputError(f"the packets are nested more than {MAX_DEPTH} deep")
    version, type_id = reader.take(3), reader.take(3)
    if type_id == 4:
        return Literal(version, read_value(reader))
    return Operator(version, type_id, read_children(reader, depth + 1))


def read_children(reader: Reader, depth: int) -> list[Packet]:
    """Return the packets in the body of an operator."""
    if reader.take(1):
        return [read_packet(reader, depth) for _ in range(reader.take(11))]
    length = reader.take(15)
    end = reader.position + length
    children = []
    while reader.position < end:
        children.append(read_packet(reader, depth))
    if reader.position > end:
        raise InputError(f"a packet runs past the end of its parent, at bit {end}")
    return children


def parse(text: str) -> Packet:
    """Return the outermost packet."""
    line = read_line(text)
    line.match(r"[0-9A-Fa-f]{1,100000}", "at most 100,000 hexadecimal digits")
    reader = Reader(f"{int(line.text, 16):0{4 * len(line.text)}b}")
    packet = read_packet(reader)
    if "1" in reader.bits[reader.position :]:
        raise InputError("expected only zeros after the outermost packet")
    return packet


def part1(packet: Packet) -> int:
    """Return the sum of the versions of a packet and of all that it holds."""
    if isinstance(packet, Literal):
        return packet.version
    return packet.version + sum(map(part1, packet.children))


FOLDS: dict[int, Callable[[list[int]], int]] = {0: sum, 1: prod, 2: min, 3: max}
COMPARISONS = {5: gt, 6: lt, 7: eq}


def evaluate(packet: Packet) -> int:
    """Return the value of the expression that a packet stands for."""
    if isinstance(packet, Literal):
        return packet.value
    type_id, values = packet.type_id, [evaluate(child) for child in packet.children]
    if type_id in FOLDS and values:
        return FOLDS[type_id](values)
    if type_id in COMPARISONS and len(values) == 2:
        return int(COMPARISONS[type_id](*values))
    raise InputError(f"an operator of type {type_id} can't take {len(values)} operands")


def part2(packet: Packet) -> int:
    """Return the value of the outermost packet."""
    value = evaluate(packet)
    if value.bit_length() > 10_000:  # Python refuses to print much longer numbers.
        raise InputError("the value has more than 10,000 bits")
    return value
