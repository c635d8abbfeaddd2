"""Each seat's row and column, and a plan of the plane."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day05 import part2


def show_part1(taken: set[int]) -> Iterator[Step]:
    """Yield each pass with its row, column and ID, the highest last."""
    for seat in sorted(taken):
        letters = ("FB" if bit > 2 else "LR" for bit in range(10))
        code = "".join(pair[seat >> bit & 1] for bit, pair in enumerate(letters))
        yield Step(code[::-1], {"row": seat // 8, "column": seat % 8, "ID": seat})


def show_part2(taken: set[int]) -> Iterator[Step]:
    """Yield the plane from above, with its front on the left."""
    plan = ["".join(".#"[8 * x + y in taken] for x in range(128)) for y in range(8)]
    row, column = divmod(yours := part2(taken), 8)
    values = {"lowest ID": min(taken), "highest ID": max(taken), "yours": yours}
    title = f"Your seat is in row {row}, column {column}"
    yield Step(title, values, grid=plan, points={"your seat": [(row, column)]})
