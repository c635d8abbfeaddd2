"""Figures for Dirac Dice."""

from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.year2021.day21 import take_turn


def spreading() -> Steps:
    """Counts on a table of squares and scores spread out and drift to the right."""
    pawns, frames = {(1, 0): 1}, []
    for turn in range(1, 7):
        pawns = {pawn: n for pawn, n in take_turn(pawns).items() if pawn[1] < 21}
        cells = {(score, square): n for (square, score), n in pawns.items()}
        title = f"Turn {turn}: {sum(pawns.values()):,} sequences in {len(pawns)} states"
        canvas = board(range(21), range(1, 11), {"blue": cells}, cell=21, title=title)
        for cell, count in cells.items() if turn <= 2 else ():
            canvas.text(cell, count, size=12, on="blue")
        for score in range(0, 21, 5):
            canvas.text((score, 11.1), score, size=13)
        for square in range(1, 11):
            canvas.text((-0.8, square), square, anchor="end", size=13)
        canvas.text((10, 12.1), "score").text((-1.5, -0.2), "square", anchor="start")
        frames.append(canvas)
    return Steps(frames)
