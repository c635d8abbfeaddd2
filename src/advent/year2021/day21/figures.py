"""Figures for Dirac Dice."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.year2021.day21 import TOTALS, move
from advent.year2021.day21.fast import take_turn


def one_turn() -> Canvas:
    """From square 4, seven totals lead to seven squares, in 1, 3, 6 or 7 ways each."""
    canvas = Canvas((36, 30))
    for row, name in enumerate(("total", "stops on", "universes")):
        canvas.text((2.3, row), name, anchor="end")
    for total, ways in TOTALS.items():
        canvas.text((total, 0), total).text((total, 1), move(4, total))
        canvas.box((total - 0.4, 1.6), (total + 0.4, 2.1 + 0.4 * ways), "blue", ways)
    return canvas


def spreading() -> Steps:
    """Marked cells on a table of squares and scores spread out, and drift right."""
    pawns, frames = {(1, 0): 1}, []
    for turn in range(1, 7):
        pawns = {pawn: n for pawn, n in take_turn(pawns).items() if pawn[1] < 21}
        cells = [(score, square) for square, score in pawns]
        title = f"Turn {turn}: {sum(pawns.values()):,} sequences in {len(pawns)} states"
        canvas = board(range(21), range(1, 11), {"blue": cells}, cell=15, title=title)
        for score in range(0, 21, 5):
            canvas.text((score, 11.3), score)
        for square in 1, 4, 7, 10:
            canvas.text((-0.9, square), square, anchor="end")
        canvas.text((10, 12.6), "score").text((-2, -0.5), "square", anchor="start")
        frames.append(canvas.explain({"blue": "reached", "plain": "not reached"}))
    return Steps(frames)
