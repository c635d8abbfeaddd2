"""Figures for Secure Container."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2019.day04 import candidates, run_lengths


def triangle() -> Canvas:
    """The numbers 10 to 99 in rows of ten. Those that never fall form a triangle."""
    numbers = range(10, 100)
    places = {str(number): (number % 10, number // 10) for number in numbers}
    rising = candidates(numbers, length=2)
    return board(
        range(10),
        range(1, 10),
        {
            "blue": [places[digits] for digits in rising],
            "orange": [places[digits] for digits in rising if 2 in run_lengths(digits)],
        },
        labels={place: digits for digits, place in places.items()},
        cell=32,
    ).explain({"blue": "digits rise", "orange": "digits are equal"})
