"""Compare nested lists by recursion, and rank two of them without sorting.

The comparison has three outcomes, so that a tie between two items can pass the
decision on to the next two. It is dictionary order on packets whose integers have all
been wrapped to one depth, and is therefore transitive. A divider's position is one
more than the number of packets below it, the other divider included.

**Input.** Lists may be nested 100 deep. The rules give no order to packets that tie,
so part one refuses a pair that does, and part two a packet that ties with a divider.

**Cost.** Linear in the length of the input.
"""

import json
from contextlib import suppress
from itertools import accumulate

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_blocks

Packet = int | list["Packet"]

MAX_DEPTH = 100


def parse_packet(line: Line) -> Packet:
    """Return the nested list on a line."""
    expected = f"a packet like '[4,[],[0,7]]', nested at most {MAX_DEPTH} deep"
    [text] = line.match(r"(\[[][\d,]*\])", expected)
    depths = accumulate(1 if c == "[" else -1 for c in text if c in "[]")
    if max(depths) <= MAX_DEPTH:
        with suppress(json.JSONDecodeError):
            return list(json.loads(text))
    raise line.error(expected)


def parse(text: str) -> list[tuple[Packet, Packet]]:
    """Return the pairs of packets."""
    pairs = []
    for block in read_blocks(text):
        packets = [parse_packet(line) for line in block]
        if len(packets) != 2:
            raise block[0].error("the first of exactly two packets")
        pairs.append((packets[0], packets[1]))
    return pairs


def compare(left: Packet, right: Packet) -> int:
    """Return a negative number if `left` comes first, positive if last, else 0."""
    if isinstance(left, int) and isinstance(right, int):
        return left - right
    lefts = [left] if isinstance(left, int) else left
    rights = [right] if isinstance(right, int) else right
    for a, b in zip(lefts, rights, strict=False):
        if verdict := compare(a, b):
            return verdict
    return len(lefts) - len(rights)


def precedes(left: Packet, right: Packet) -> bool:
    """Return whether one whole packet comes before another."""
    verdict = compare(left, right)
    if verdict == 0:
        raise InputError(f"the rules don't order {left!s:.40} and {right!s:.40}")
    return verdict < 0


def part1(pairs: list[tuple[Packet, Packet]]) -> int:
    """Return the sum of the numbers of the pairs that are in order."""
    return sum(number for number, pair in enumerate(pairs, 1) if precedes(*pair))


def part2(pairs: list[tuple[Packet, Packet]]) -> int:
    """Return the product of the dividers' positions among the sorted packets."""
    packets = [packet for pair in pairs for packet in pair]
    first = 1 + sum(precedes(packet, [[2]]) for packet in packets)
    second = 2 + sum(precedes(packet, [[6]]) for packet in packets)
    return first * second
