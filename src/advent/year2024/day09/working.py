"""Where the blocks and the files end up, with the checksum and the disk's picture."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import isqrt

from advent.toolkit.steps import Step
from advent.year2024.day09 import File, lay_out, move_blocks, move_files


def picture(title: str, blocks: Sequence[int | None]) -> Step:
    """Return the disk, wrapped into rows, with the last digit of each ID."""
    text = "".join("." if block is None else str(block % 10) for block in blocks)
    width = max(min(len(text), 24), isqrt(len(text)), 1)
    rows = [text[i : i + width].ljust(width, ".") for i in range(0, len(text), width)]
    return Step(f"{title} (last digit of each ID)", grid=rows)


def show_part1(files: list[File]) -> Iterator[Step]:
    """Yield the disk, and then each run of one ID on the compacted disk."""
    yield picture("The disk at the start", blocks := lay_out(files))
    checksum = 0
    for file_id, run in groupby(enumerate(move_blocks(blocks)), key=lambda b: b[1]):
        places = [position for position, _ in run]
        checksum += file_id * sum(places)
        values = {"file": file_id, "checksum so far": checksum}
        yield Step(f"Blocks {places[0]} to {places[-1]}", values)


def show_part2(files: list[File]) -> Iterator[Step]:
    """Yield the disk as it ends up, and then each file's move."""
    moved, checksum = list(move_files(files)), 0
    yield picture("The disk at the end", lay_out(sorted(moved, key=lambda f: f[1])))
    for (file_id, old, size), (_, new, _) in zip(reversed(files), moved, strict=True):
        checksum += file_id * sum(range(new, new + size))
        values = {"size": size, "from": old, "to": new, "checksum so far": checksum}
        yield Step(f"File {file_id}", values)
