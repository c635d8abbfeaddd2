"""Figures for Supply Stacks."""

from collections.abc import Sequence

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2022.day05 import Plan, parse, rearrange


def columns() -> Canvas:
    """The sample's drawing on squared paper, with letters in columns 1, 5 and 9."""
    rows = sample(2022, 5).split("\n\n")[0].splitlines()
    letters = find_points(rows, "".join(parse(sample(2022, 5)).stacks))
    canvas = grid(rows, {"blue": letters})
    for x in range(max(map(len, rows))):
        canvas.text((x, -0.9), x, size=12)
    return canvas.text((-0.7, -0.9), "column", anchor="end", size=12)


def draw(stacks: Sequence[Sequence[str]], load: str, title: str) -> Canvas:
    """Return the stacks, with the crates of one load marked."""
    canvas = Canvas((40, -26), title=title)
    for x, stack in enumerate(stacks):
        canvas.text((x, -0.5), x + 1)
        for y, crate in enumerate(stack):
            tone: Tone = "orange" if crate in load else "plain"
            canvas.box((x - 0.4, y), (x + 0.4, y + 1), tone, crate)
    canvas.extent.append((0, canvas.scale[1] * 5))  # Keeps the panels' floors level.
    return canvas


def cranes() -> Panels:
    """W, E and R move to stack 2. W ends on top if they go singly, and R if not."""
    stacks, moves = parse(sample(2022, 5))
    first = Plan(stacks, moves[:1])
    load = stacks[moves[0].source][-moves[0].crates :]
    return Panels(
        [
            draw(stacks, load, "Before"),
            draw(rearrange(first, reversed), load, "One at a time"),
            draw(rearrange(first, list), load, "All at once"),
        ]
    )
