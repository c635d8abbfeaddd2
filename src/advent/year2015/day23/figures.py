"""Figures for Opening the Turing Lock."""

from advent.drawing.canvas import Canvas
from advent.drawing.plots import chart
from advent.year2015.day23 import execute, parse

LOOP = "jmp +6; tpl a; inc a; inc b; hlf a; inc b; jie a, -2; jio a, +2; jmp -7"


def collatz() -> Canvas:
    """Register a against register b. It zigzags from 7 up to 52, and down to 1."""
    program = parse(LOOP.replace("; ", "\n"))
    registers, position = {"a": 7, "b": 0}, 0
    values: dict[int, int] = {}
    while position < len(program):
        values.setdefault(registers["b"], registers["a"])
        position += execute(program[position], registers)
    return chart({"a": list(values.items())}, "steps counted in b", "a", dots=True)
