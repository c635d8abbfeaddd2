"""Figures for Packet Decoder."""

from io import StringIO

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.graphs import tree
from advent.drawing.samples import sample
from advent.year2021.day16 import Packet, parse, part2, to_binary


def fields() -> Canvas:
    """The 40 bits of 6600943587 are an operator's header and two literals."""
    reader = StringIO(to_binary("6600943587"))
    header = [(3, "version"), (3, "type")]
    literal = [*header, (1, "more"), (4, "value")]
    rows = [[*header, (1, "length type"), (11, "count")], literal, literal]
    canvas = Canvas((1, 62))
    for y, row in enumerate(rows):
        left = 30 if y else 0
        for index, (width, name) in enumerate(row):
            right = left + max(9 * width + 26, 9 * len(name) + 8)
            tone: Tone = "plain" if index < 2 else "blue"
            canvas.box((left, y), (right, y + 0.45), tone, reader.read(width))
            canvas.text(((left + right) / 2, y + 0.64), name, size=13)
            left = right
        if y:
            canvas.line([(12, 0.85), (12, y + 0.22), (30, y + 0.22)], "plain")
    return canvas.explain({"plain": "header", "blue": "body"})


def expression() -> Canvas:
    """The sample as a tree: the sum of a product, a maximum and a comparison."""
    names = {0: "sum", 1: "product", 3: "max", 6: "less"}
    labels: dict[int, object] = {}
    children: dict[int, list[int]] = {}

    def visit(packet: Packet) -> int:
        node = len(labels)
        labels[node] = part2(packet)
        if packet.children:
            labels[node] = f"{names[packet.type_id]}: {labels[node]}"
            children[node] = [visit(child) for child in packet.children]
        return node

    root = visit(parse(sample(2021, 16)))
    canvas = tree(root, children, labels=labels, marks={"blue": children}, spacing=60)
    return canvas.explain({"blue": "operator, with its value"})
