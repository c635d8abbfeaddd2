"""Figures for Disk Fragmenter."""

from collections.abc import Iterable, Sequence

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels, Steps
from advent.year2024.day09 import lay_out, move_blocks, move_files, parse

SMALL = "133121112"


def _strip(blocks: Sequence[int | None], marked: Iterable[int], title: str) -> Canvas:
    row = "".join("." if block is None else str(block) for block in blocks)
    row = row.ljust(sum(map(int, SMALL)), ".")
    return grid([row], {"blue": [(x, 0) for x in marked]}, cell=23, title=title)


def packing() -> Panels:
    """The last four used blocks fill the first four free ones, in reverse."""
    before = lay_out(parse(SMALL))
    after = move_blocks(before)
    leaving = [x for x in range(len(after), len(before)) if before[x] is not None]
    filled = [x for x in range(len(after)) if before[x] is None]
    strips = _strip(before, leaving, "Before"), _strip(after, filled, "After")
    return Panels(strip.explain({"blue": "blocks that move"}) for strip in strips)


def moving() -> Steps:
    """Five files are tried from the last to the first. Files 4 and 3 move."""
    files = parse(SMALL)
    frames = [_strip(lay_out(files), [], "The disk at the start")]
    for file_id, start, size in move_files(files.copy()):
        moved = start != files[file_id][1]
        files[file_id] = file_id, start, size
        blocks = lay_out(sorted(files, key=lambda file: file[1]))
        title = f"File {file_id} " + (f"moves to block {start}" if moved else "stays")
        frames.append(_strip(blocks, range(start, start + size), title))
    return Steps(frame.explain({"blue": "the file being tried"}) for frame in frames)
