"""Figures for Arithmetic Logic Unit."""

from advent.drawing.canvas import Canvas
from advent.drawing.samples import sample
from advent.year2021.day24 import link_digits, parse, part1, run_block
from advent.year2021.day24.working import base_26


def stack() -> Canvas:
    """Columns of base-26 digits rise and fall with each block, and end with nothing."""
    blocks = parse(sample(2021, 24))
    digits = [int(digit) for digit in str(part1(blocks))]
    canvas, z = Canvas((25, -26)), 0
    for place, block in enumerate(blocks):
        entries = base_26(z := run_block(block, z, digits[place]))
        for level, entry in enumerate(entries):
            pushed = block.divisor == 1 and level == len(entries) - 1
            corner, opposite = (place - 0.45, level), (place + 0.45, level + 1)
            canvas.box(corner, opposite, "blue" if pushed else "plain", entry)
        canvas.text((place, -0.6), digits[place]).text((place, -1.4), block.divisor)
    canvas.line([(-0.5, 0), (13.5, 0)]).explain(
        {"blue": "pushed by this block", "plain": "pushed earlier"}
    )
    canvas.text((-0.7, -0.6), "digit", anchor="end")
    return canvas.text((-0.7, -1.4), "divisor", anchor="end")


def links() -> Canvas:
    """Nested brackets join fourteen digits in seven pairs, each with a difference."""
    blocks = parse(sample(2021, 24))
    canvas = Canvas((27, -26))
    for first, second, gap in link_digits(blocks):
        top = 1.2 + (second - first) // 2
        canvas.line(
            [(first, 0.5), (first, top), (second, top), (second, 0.5)], arrow=True
        )
        label = f"{gap:+}".replace("-", "−")
        canvas.text(((first + second) / 2, top), label, shift=(0, -10))
    for place, digit in enumerate(str(part1(blocks))):
        canvas.box((place - 0.45, -0.5), (place + 0.45, 0.5), "plain", digit)
    return canvas
