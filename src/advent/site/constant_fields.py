"""The fields in which a page asks for a puzzle's constants."""

from collections import defaultdict
from typing import NamedTuple

from advent.core.catalogue import Puzzle
from advent.core.constants import (
    Value,
    described_constants,
    example_settings,
    real_settings,
)


class Field(NamedTuple):
    """A constant, with the functions that take it and its value in each preset."""

    name: str
    meaning: str
    functions: list[str]
    real: Value
    example: Value

    @property
    def is_for_part_two(self) -> bool:
        """Whether it would tell a reader on part one about part two."""
        return self.functions == ["part2"]


def constant_fields(puzzle: Puzzle) -> list[Field]:
    """Return one field for each constant, or one a part if their values differ."""
    example, described = example_settings(puzzle), described_constants(puzzle)
    takers = defaultdict(list)
    for function, constants in real_settings(puzzle).items():
        for name, real in constants.items():
            takers[name, real, example[function][name]].append(function)
    meanings = defaultdict(str, {name: c.meaning for name, c in described.items()})
    return [
        Field(name, meanings[name], functions, real, in_example)
        for (name, real, in_example), functions in takers.items()
    ]
