"""Each pair's verdict with the items that decide it, and the packets in order."""

from collections.abc import Iterator
from functools import cmp_to_key

from advent.toolkit.steps import Step
from advent.year2022.day13 import Packet, compare


def reason(left: Packet, right: Packet) -> str:
    """Return the innermost comparison that settles the order of two packets."""
    if isinstance(left, int) and isinstance(right, int):
        return f"{left} against {right}"
    lefts, rights = ([p] if isinstance(p, int) else p for p in (left, right))
    for a, b in zip(lefts, rights, strict=False):
        if compare(a, b):
            return reason(a, b)
    return f"the {'left' if compare(left, right) < 0 else 'right'} list runs out"


def show_part1(pairs: list[tuple[Packet, Packet]]) -> Iterator[Step]:
    """Yield each pair's verdict."""
    total = 0
    for index, pair in enumerate(pairs, 1):
        in_order = compare(*pair) < 0
        total += index * in_order
        values = {"order": "right" if in_order else "wrong", "because": reason(*pair)}
        yield Step(f"Pair {index}", {**values, "sum so far": total})


def show_part2(pairs: list[tuple[Packet, Packet]]) -> Iterator[Step]:
    """Yield the sorted packets, and then the dividers' positions."""
    dividers: list[Packet] = [[[2]], [[6]]]
    packets = [*dividers, *(packet for pair in pairs for packet in pair)]
    packets.sort(key=cmp_to_key(compare))
    for position, packet in enumerate(packets, 1):
        yield Step(f"Position {position}", {"packet": str(packet).replace(" ", "")})
    yield Step("The dividers", {str(d): packets.index(d) + 1 for d in dividers})
