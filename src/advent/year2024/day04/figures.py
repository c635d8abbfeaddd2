"""Figures for Ceres Search."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board, grid
from advent.drawing.samples import sample
from advent.year2024.day04 import is_cross, parse, words_from
from advent.year2024.day04.fast import WordSearch, lines


def words() -> Canvas:
    """The sample's grid, with arrows along each of its four words."""
    text = sample(2024, 4)
    letters, canvas = parse(text), grid(text.split(), cell=40)
    for x, y in letters:
        for dx, dy in words_from(letters, (x, y)):
            for step in range(3):  # in pieces, to keep the letters clear
                ends = [(x + n * dx, y + n * dy) for n in (step + 0.25, step + 0.75)]
                canvas.line(ends, "blue", arrow=True)
    return canvas.explain({"blue": "XMAS"})


def found() -> Canvas:
    """The sample's grid, with the five letters of each of its two crosses marked."""
    text = sample(2024, 4)
    letters = parse(text)
    middles = [cell for cell in letters if is_cross(letters, cell)]
    ends = [(x + dx, y + dy) for x, y in middles for dx in (-1, 1) for dy in (-1, 1)]
    canvas = grid(text.split(), {"blue": ends, "solid": middles}, cell=34)
    return canvas.explain({"solid": "middle", "blue": "ends"})


def stride() -> Canvas:
    """In rows of six, every seventh index from 2 runs diagonally, and wraps at 23."""
    pitch, height = 6, 7
    cells = {index: (index % pitch, index // pitch) for index in range(pitch * height)}
    # Each character is its own index, so a slice shows where it has been.
    numbered = WordSearch("".join(map(chr, cells)), pitch)
    [diagonal] = [line for line in lines(numbered) if line.startswith(chr(2) + chr(9))]
    taken = [cells[ord(character)] for character in diagonal]
    breaks = [(pitch - 1, y) for y in range(height)]
    return board(
        range(pitch),
        range(height),
        {"faint": breaks, "blue": taken, "solid": set(taken) & set(breaks)},
        labels={cell: index for index, cell in cells.items()},
        cell=34,
    ).explain({"blue": "text[2::7]", "faint": "line breaks", "solid": "both"})
