"""Figures for Infinite Elves and Infinite Houses."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2015.day20 import divisor_sums


def deliveries() -> Canvas:
    """Twelve elves by twelve houses, with the calls marked and each house's total."""
    numbers = range(1, 13)
    calls = {(house, elf): elf for elf in numbers for house in range(elf, 13, elf)}
    at_six = [(house, elf) for house, elf in calls if house == 6]
    canvas = board(numbers, numbers, {"blue": calls, "orange": at_six}, labels=calls)
    for n, total in zip(numbers, divisor_sums(1, 13), strict=True):
        canvas.text((n, 0), n).text((n, 13), total)
        canvas.text((0.2, n), f"elf {n}", anchor="end")
    canvas.text((0.2, 0), "house", anchor="end").text((0.2, 13), "sum", anchor="end")
    return canvas.explain({"blue": "a call", "orange": "a call at house 6"})
