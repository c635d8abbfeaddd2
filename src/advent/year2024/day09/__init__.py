r"""Fill the gaps of a disk from its far end, resuming each search where it stopped.

Part one lists the blocks, keeps as many as are in use, and fills each free one from a
backwards iterator. Part two keeps files and gaps as spans. Gaps only shrink, so the
first gap that holds a given size only moves right, and a bookmark for each size
replaces the search from the start. A file with ID $i$ on the $s$ blocks from $p$ adds
$i\,(sp + s(s - 1)/2)$ to the checksum.

**Input.** One line of digits. A file of no blocks uses up an ID, and the gaps on either
side of it count as one.

**Cost.** Linear in the number of digits: each of nine bookmarks passes a gap once.
"""

from collections.abc import Iterator
from itertools import accumulate

from advent.toolkit.parsing import read_line

File = tuple[int, int, int]  # (ID, first block, size)


def parse(text: str) -> list[File]:
    """Return the files that take up any room, from left to right."""
    line = read_line(text)
    line.match(r"\d+", "a line of digits")
    lengths = list(map(int, line.text))
    starts = list(accumulate(lengths, initial=0))
    spans = enumerate(zip(starts[::2], lengths[::2], strict=False))
    return [(file_id, start, size) for file_id, (start, size) in spans if size]


def lay_out(files: list[File]) -> list[int | None]:
    """Return the ID in each block, or None where it is free, for files in order."""
    blocks: list[int | None] = []
    for file_id, start, size in files:
        blocks += [None] * (start - len(blocks)) + [file_id] * size
    return blocks


def move_blocks(files: list[File]) -> list[int]:
    """Return the ID in each block, once the last blocks have filled every gap."""
    blocks = lay_out(files)
    used = sum(size for _, _, size in files)
    movers = (block for block in reversed(blocks) if block is not None)
    return [next(movers) if block is None else block for block in blocks[:used]]


def move_files(files: list[File]) -> Iterator[File]:
    """Yield each file, last first, at the place where it ends up."""
    # Gap n is the one just before files[n].
    gap_starts = [0] + [start + size for _, start, size in files]
    gap_ends = [start for _, start, _ in files]
    bookmarks = [0] * 10  # No gap before bookmarks[size] has room for that size.
    for own_gap in reversed(range(len(files))):
        file_id, start, size = files[own_gap]
        gap = bookmarks[size]
        while gap <= own_gap and gap_ends[gap] - gap_starts[gap] < size:
            gap += 1
        bookmarks[size] = gap
        if gap <= own_gap:
            start = gap_starts[gap]
            gap_starts[gap] += size
        yield file_id, start, size


def part1(files: list[File]) -> int:
    """Return the checksum after moving single blocks."""
    return sum(place * file_id for place, file_id in enumerate(move_blocks(files)))


def part2(files: list[File]) -> int:
    """Return the checksum after moving whole files."""
    return sum(
        file_id * (size * start + size * (size - 1) // 2)
        for file_id, start, size in move_files(files)
    )
