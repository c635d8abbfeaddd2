"""Figures for Ceres Search."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board, grid
from advent.drawing.samples import sample
from advent.year2024.day04 import WordSearch, crosses, lines, parse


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
        {"faint": breaks, "blue": taken, "orange": set(taken) & set(breaks)},
        labels={cell: index for index, cell in cells.items()},
        cell=34,
    ).explain({"blue": "text[2::7]", "faint": "line breaks", "orange": "both"})


def found() -> Canvas:
    """The sample's grid, with the middle and the four ends of each cross marked."""
    search = parse(sample(2024, 4))
    middles = [(i % search.pitch, i // search.pitch) for i in crosses(search)]
    ends = [(x + dx, y + dy) for x, y in middles for dx in (-1, 1) for dy in (-1, 1)]
    canvas = grid(search.text.split(), {"blue": ends, "orange": middles}, cell=34)
    return canvas.explain({"orange": "middle", "blue": "ends"})
