"""The corner that each move reaches, and then the terms of the formula."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2023.day18 import (
    Instruction,
    Move,
    decode,
    lagoon_size,
    shoelace,
    trace,
)


def show_moves(moves: list[Move]) -> Iterator[Step]:
    """Yield each move with its corner, and then a picture of the trench."""
    corners, trench = trace(moves), 0
    for (heading, distance), corner in zip(moves, corners[1:], strict=True):
        trench += distance
        yield Step(f"{heading} {distance}", {"corner": str(corner), "trench": trench})
    values = {"trench": trench, "area": shoelace(corners), "cells": lagoon_size(moves)}
    yield Step("The lagoon", values, lines={"trench": [corners]})


def show_part1(plan: list[Instruction]) -> Iterator[Step]:
    """Yield the moves as they are written."""
    return show_moves([move for move, _ in plan])


def show_part2(plan: list[Instruction]) -> Iterator[Step]:
    """Yield the moves that the colours stand for."""
    return show_moves([decode(colour) for _, colour in plan])
