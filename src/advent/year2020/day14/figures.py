"""Figures for Docking Data."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import board
from advent.drawing.layouts import Panels
from advent.year2020.day14 import mask_value
from advent.year2020.day14.fast import Block, subtract, to_block


def masking() -> Canvas:
    """The mask X10XX0 turns 101011 into 110010, with one `and` and one `or`."""
    symbols, value = "X10XX0", 0b101011
    keep = mask_value(symbols, 0b111111)
    rows = {
        "mask": symbols,
        "value": f"{value:06b}",
        "& keep": f"{value & keep:06b}",
        "| ones": f"{mask_value(symbols, value):06b}",
    }
    labels = {
        (x, y): s for y, row in enumerate(rows.values()) for x, s in enumerate(row)
    }
    kept = [(x, y) for x, y in labels if symbols[x] == "X"]
    forced = [(x, y) for x, y in labels if symbols[x] != "X" and y in (0, 3)]
    canvas = board(range(6), range(4), {"blue": kept, "orange": forced}, labels=labels)
    for y, name in enumerate(rows):
        canvas.text((-0.8, y), name, anchor="end")
    return canvas.explain({"blue": "kept", "orange": "overwritten"})


def address_map(blocks: dict[Tone, Block], title: str) -> Canvas:
    """Return the addresses 0 to 15 in rows of four, with some blocks marked."""
    cells = {(address % 4, address // 4): address for address in range(16)}
    marks = {
        tone: [cell for cell, address in cells.items() if address & fixed == bits]
        for tone, (fixed, bits) in blocks.items()
    }
    labels = {cell: f"{address:04b}" for cell, address in cells.items()}
    return board(range(4), range(4), marks, labels=labels, cell=44, title=title)


def cutting() -> Panels:
    """Writing X1X1 over 0XXX leaves two pieces of the old block, 00XX and 01X0."""
    old, new = (to_block(symbols, 0) for symbols in ("0XXX", "X1X1"))
    first, second = subtract(old, new)
    after = address_map({"blue": first, "green": second, "orange": new}, "After X1X1")
    after.explain({"blue": "0XXX, then 00XX", "green": "01X0", "orange": "X1X1"})
    return Panels([address_map({"blue": old}, "After 0XXX"), after])
