"""Figures for Security Through Obscurity."""

from string import ascii_lowercase

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2016.day04 import decrypt, rank_letters


def ranking() -> Canvas:
    """Bars for a, n, b, d, e, i, r and t, with heights 4, 3, 2 and then five ones."""
    name = "banana-bread-tin"
    canvas = Canvas((38, -26))
    for x, letter in enumerate(rank_letters(name)):
        count = name.count(letter)
        canvas.box((x - 0.38, 0), (x + 0.38, count), "blue" if x < 5 else "plain")
        canvas.text((x, count), count, shift=(0, -11))
        canvas.text((x, 0), letter, shift=(0, 13))
    canvas.line([(4.5, -0.8), (4.5, 3)], "orange").text((4.5, 3.4), "cut")
    return canvas.explain({"blue": "in the checksum"})


def shifting() -> Canvas:
    """The alphabet above a copy that starts at d. Under z, l, i, a are c, o, l, d."""
    rows = ascii_lowercase, decrypt(ascii_lowercase, 263)
    columns = [ascii_lowercase.index(letter) for letter in "zlia"]
    canvas = board(
        range(26),
        range(2),
        {"orange": [(x, 0) for x in columns], "blue": [(x, 1) for x in columns]},
        labels={(x, y): rows[y][x] for x in range(26) for y in range(2)},
    )
    return canvas.explain({"orange": "encrypted", "blue": "decrypted"})
