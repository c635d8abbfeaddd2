"""The boards in the order in which they win, each as it is marked at that moment."""

from collections.abc import Iterator
from itertools import islice

from advent.toolkit.steps import Step
from advent.year2021.day04 import Game, play


def show_part2(game: Game) -> Iterator[Step]:
    """Yield every winner, with its marked numbers in brackets."""
    results = enumerate(play(board, game.draws) for board in game.boards)
    for (turn, score), index in sorted((win, index) for index, win in results if win):
        drawn = set(game.draws[: turn + 1])
        rows = [
            "".join(f"[{n:2}]" if n in drawn else f" {n:2} " for n in row)
            for row in game.boards[index]
        ]
        values = {"draws": turn + 1, "last number": game.draws[turn], "score": score}
        yield Step(f"Board {index + 1} wins", values, text="\n".join(rows))


def show_part1(game: Game) -> Iterator[Step]:
    """Yield the first winner."""
    yield from islice(show_part2(game), 1)
