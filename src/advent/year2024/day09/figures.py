"""Figures for Disk Fragmenter."""

from collections.abc import Sequence

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2024.day09 import lay_out, move_blocks, move_files, parse


def _strip(
    blocks: Sequence[int | None], length: int, marked: Sequence[int], title: str
) -> Canvas:
    row = "".join("." if block is None else str(block) for block in blocks)
    used = [(x, 0) for x, symbol in enumerate(row) if symbol != "."]
    return grid(
        [row.ljust(length, ".")],
        {"blue": used, "orange": [(x, 0) for x in marked]},
        cell=20,
        title=title,
    )


def packing() -> Panels:
    """The sample's last six used blocks fill its first six free ones, in reverse."""
    files = parse(sample(2024, 9))
    before, after = lay_out(files), move_blocks(files)
    leaving = [x for x in range(len(after), len(before)) if before[x] is not None]
    filled = [x for x in range(len(after)) if before[x] is None]
    first = _strip(before, len(before), leaving, "Before")
    first.explain({"blue": "stays", "orange": "moves"})
    return Panels([first, _strip(after, len(before), filled, "After")])


def moving() -> Steps:
    """The sample's files are tried from the last to the first. Three of them move."""
    files = parse(sample(2024, 9))
    length = len(lay_out(files))
    frames = [_strip(lay_out(files), length, [], "The disk at the start")]
    for file_id, start, size in move_files(files.copy()):
        moved = start != files[file_id][1]
        files[file_id] = file_id, start, size
        blocks = lay_out(sorted(files, key=lambda file: file[1]))
        title = f"File {file_id} " + (f"moves to block {start}" if moved else "stays")
        frames.append(_strip(blocks, length, range(start, start + size), title))
    return Steps(frames)
