"""Every packet in the order of the transmission, with its version or its value."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day16 import LITERAL, Packet, part2

NAMES = "sum", "product", "minimum", "maximum", "literal", "greater", "less", "equal"


def walk(packet: Packet, depth: int = 0) -> Iterator[tuple[Packet, int]]:
    """Yield each packet with its depth, before the packets inside it."""
    yield packet, depth
    for child in packet.children:
        yield from walk(child, depth + 1)


def show_part1(outermost: Packet) -> Iterator[Step]:
    """Yield each packet's header and contents, and the running sum of the versions."""
    total = 0
    for number, (packet, depth) in enumerate(walk(outermost), 1):
        total += packet.version
        literal = packet.type_id == LITERAL
        holds = packet.value if literal else f"{len(packet.children)} inside"
        header = {"depth": depth, "version": packet.version, "type": packet.type_id}
        yield Step(f"Packet {number}", {**header, "holds": holds, "sum so far": total})


def show_part2(outermost: Packet) -> Iterator[Step]:
    """Yield each operator's operands and value, with the outermost last."""
    first, *others = enumerate(walk(outermost), 1)
    for number, (packet, depth) in *others, first:
        if packet.children or not depth:
            operands = ", ".join(str(part2(child)) for child in packet.children)
            title = f"Packet {number}: {NAMES[packet.type_id]}"
            yield Step(title, {"operands": operands, "value": part2(packet)})
