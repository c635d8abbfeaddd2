"""Figures for Combo Breaker."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2020.day25.fast import baby_steps, logarithm


def strides() -> Canvas:
    """The powers of 7 modulo 23, five to a row. From 20, two steps up reach 21."""
    modulus, stride, target = 23, 5, 20
    row, column = divmod(logarithm(target, 7, modulus), stride)
    known = baby_steps(7, stride, modulus).values()
    span = range(stride)
    canvas = board(
        span,
        span,
        {"blue": [(j, 0) for j in known], "orange": [(column, row)]},
        labels={(j, i): pow(7, i * stride + j, modulus) for i in span for j in span},
        cell=44,
    )
    for n in span:
        canvas.text((n, -0.8), f"+{n}").text((-0.7, n), n * stride, anchor="end")
    for i in range(row, 0, -1):
        canvas.line([(column + 0.35, i - 0.1), (column + 0.35, i - 0.9)], arrow=True)
    canvas.text((-0.7, -0.8), "exponent", anchor="end")
    return canvas.explain({"blue": "stored powers", "orange": "public key"})
