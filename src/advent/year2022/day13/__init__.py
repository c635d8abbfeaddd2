"""Compare nested lists by recursion, and rank two of them without sorting.

The comparison has three outcomes, so that a tie between two items can pass the
decision on to the next two. It is dictionary order on packets whose integers have all
been wrapped to one depth, and is therefore transitive. A divider's position is one
more than the number of packets below it, the other divider included.

**Cost.** Linear in the length of the input.
"""

import json

Packet = int | list["Packet"]


def parse(text: str) -> list[tuple[Packet, Packet]]:
    """Return the pairs of packets."""
    blocks = [block.split() for block in text.split("\n\n")]
    return [(json.loads(left), json.loads(right)) for left, right in blocks]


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


def part1(pairs: list[tuple[Packet, Packet]]) -> int:
    """Return the sum of the indices of the pairs that are in the right order."""
    return sum(n for n, (a, b) in enumerate(pairs, start=1) if compare(a, b) < 0)


def count_before(pairs: list[tuple[Packet, Packet]], divider: Packet) -> int:
    """Return how many of the input's packets come before a divider."""
    return sum(compare(packet, divider) < 0 for pair in pairs for packet in pair)


def part2(pairs: list[tuple[Packet, Packet]]) -> int:
    """Return the product of the dividers' positions among the sorted packets."""
    first = count_before(pairs, [[2]]) + 1
    second = count_before(pairs, [[6]]) + 2
    return first * second
