"""Figures for Trebuchet?!"""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.year2023.day01 import WORDS


def overlap() -> Canvas:
    """In the line 5nineight, the words nine and eight share the letter e."""
    line = "5nineight"
    starts = {word: line.find(word) for word in WORDS if word in line}
    canvas = grid([line], {"blue": [(starts["eight"], 0)]}, cell=34)
    for word, side in ("nine", -1), ("eight", 1):
        left, right = starts[word] - 0.4, starts[word] + len(word) - 0.6
        near, far = 0.65 * side, 0.9 * side
        canvas.line([(left, near), (left, far), (right, far), (right, near)])
        canvas.text(((left + right) / 2, 1.25 * side), WORDS[word])
    return canvas.explain({"blue": "in both words"})
