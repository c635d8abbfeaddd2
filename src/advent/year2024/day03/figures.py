"""Figures for Mull It Over."""

from advent.drawing.canvas import Canvas
from advent.year2024.day03 import run


def switches() -> Canvas:
    """Of four multiplications, the two between don't() and do() add nothing."""
    memory = "mul(2,3)don't()mul(4,4)\nmul(7,7)do()?mul(5,1)"
    canvas = Canvas((100, 30)).text((1.5, -1), "adds")
    for y, (instruction, added) in enumerate(run(memory)):
        if instruction.startswith("mul"):
            canvas.box(
                (0, y - 0.4), (1, y + 0.4), "blue" if added else "plain", instruction
            )
            canvas.text((1.5, y), added)
        else:
            canvas.text((0.5, y), instruction)
    return canvas.explain({"blue": "enabled", "plain": "disabled"})
