"""Figures for Giant Squid."""

from advent.drawing.grids import Marks, grid
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2021.day04 import parse
from advent.year2021.day04.fast import timetables, winning_turn


def timetable() -> Panels:
    """A board beside the turns that mark it. Its second row is complete on turn 7."""
    game = parse(sample(2021, 4))
    board, turns = game.boards[0], timetables(game)[0]
    won, never = winning_turn(turns), len(game.draws)
    cells = {(x, y): t for y, row in enumerate(turns) for x, t in enumerate(row)}
    marks: Marks = {
        "blue": [cell for cell, turn in cells.items() if turn < won],
        "orange": [cell for cell, turn in cells.items() if turn == won],
    }
    shown = [["–" if turn == never else turn for turn in row] for row in turns]
    numbers = grid(board, marks, cell=34, title="The numbers")
    numbers.explain({"blue": "marked earlier", "orange": "the winning draw"})
    return Panels([numbers, grid(shown, marks, cell=34, title="Their turns")])
