"""What a puzzle's `inputs.py` says of real inputs and of the puzzle's example."""

from typing import NamedTuple


class Size(NamedTuple):
    """The least and the most that real inputs have, in round figures."""

    lines: tuple[int, int]
    characters: tuple[int, int]


class Constant(NamedTuple):
    """What a keyword parameter means, and its value in the puzzle's example.

    `example1` and `example2` are for one part alone. With no value given, the
    example uses the real one.
    """

    meaning: str
    example: int | str | None = None
    example1: int | str | None = None
    example2: int | str | None = None
