"""Solve any Advent of Code puzzle that the site explains."""

from advent.core.catalogue import puzzles
from advent.core.solving import solve
from advent.toolkit.errors import InputError

__all__ = ["InputError", "puzzles", "solve"]
