"""The register in every cycle, and what each part makes of it."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2022.day10 import HEIGHT, WIDTH, lit_pixels, register_values


def show_part1(program: list[str]) -> Iterator[Step]:
    """Yield X during each cycle, with the sum of the signal strengths so far."""
    running = (line for line in program for _ in register_values([line]))
    total = 0
    for cycle, x in enumerate(register_values(program)[:220], 1):
        total += cycle * x if cycle % 40 == 20 else 0
        values = {"instruction": next(running), "X during": x, "sum so far": total}
        yield Step(f"Cycle {cycle}", values)


def show_part2(program: list[str]) -> Iterator[Step]:
    """Yield the screen after each cycle, with the sprite on the beam's row."""
    values = register_values(program)
    for index, x in enumerate(values[: WIDTH * HEIGHT]):
        (row, column), lit = divmod(index, WIDTH), lit_pixels(values[: index + 1])
        screen = [
            "".join("#" if (across, down) in lit else "." for across in range(WIDTH))
            for down in range(HEIGHT)
        ]
        sprite = [(across, row) for across in (x - 1, x, x + 1) if 0 <= across < WIDTH]
        yield Step(
            f"Cycle {index + 1}",
            {"X during": x, "column": column, "lit": (column, row) in lit},
            grid=screen,
            points={"sprite": sprite, "beam": [(column, row)]},
        )
