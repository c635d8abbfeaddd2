"""Figures for Supply Stacks."""

from string import ascii_uppercase

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2022.day05 import Stacks, parse, rearrange, rearrange_in_loads


def columns() -> Canvas:
    """The sample's drawing on squared paper, with letters in columns 1, 5 and 9."""
    rows = sample(2022, 5).split("\n\n")[0].splitlines()
    canvas = grid(rows, {"blue": find_points(rows, ascii_uppercase)}, cell=26)
    for x in range(max(map(len, rows))):
        canvas.text((x, -0.9), x)
    canvas.text((-0.7, -0.9), "column", anchor="end")
    return canvas.explain({"blue": "a crate's letter"})


def draw(stacks: Stacks, load: list[str], title: str) -> Canvas:
    """Return the stacks, with the crates of one load marked."""
    canvas = Canvas((40, -26), title=title)
    for x, (number, crates) in enumerate(stacks.items()):
        canvas.text((x, -0.5), number)
        for y, crate in enumerate(crates):
            tone: Tone = "blue" if crate in load else "plain"
            canvas.box((x - 0.4, y), (x + 0.4, y + 1), tone, crate)
    canvas.extent.append((0, canvas.scale[1] * 5))  # Keeps the panels' floors level.
    return canvas.explain({"blue": "the load"})


def cranes() -> Panels:
    """W, E and R move to stack 2. W ends on top if they go singly, and R if not."""
    stacks, moves = parse(sample(2022, 5))
    count, source, _ = moves[0]
    load = stacks[source][-count:]
    return Panels(
        [
            draw(stacks, load, "Before"),
            draw(rearrange(stacks, moves[:1]), load, "One at a time"),
            draw(rearrange_in_loads(stacks, moves[:1]), load, "All at once"),
        ]
    )
