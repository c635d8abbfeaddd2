"""List the disk's blocks and fill the gaps from the far end, or search for room.

Part one keeps as many blocks as are in use, and fills each free one with the last used
block that hasn't moved. Part two draws the disk as used and free blocks, and searches
that drawing for each file's gap. The space that a file leaves is never needed again. A
file of no blocks uses up an ID, and the gaps on either side of it count as one.

**Cost.** Linear in the number of digits for part one, and quadratic for part two.
"""

from collections.abc import Iterator

File = tuple[int, int, int]  # (ID, first block, size)


def parse(text: str) -> list[File]:
    """Return the files that take up any room, from left to right."""
    files, start = [], 0
    for index, size in enumerate(map(int, text.strip())):
        if index % 2 == 0 and size > 0:
            files.append((index // 2, start, size))
        start += size
    return files


def lay_out(files: list[File]) -> list[int | None]:
    """Return the file ID in each block, or None where it is free."""
    blocks: list[int | None] = []
    for file_id, start, size in files:
        blocks += [None] * (start - len(blocks)) + [file_id] * size
    return blocks


def move_blocks(blocks: list[int | None]) -> list[int]:
    """Return the ID in each block, once the last blocks have filled every gap."""
    used = [block for block in blocks if block is not None]
    packed = []
    for block in blocks[: len(used)]:
        packed.append(used.pop() if block is None else block)
    return packed


def part1(files: list[File]) -> int:
    """Return the checksum after moving single blocks."""
    blocks = move_blocks(lay_out(files))
    return sum(position * file_id for position, file_id in enumerate(blocks))


def move_files(files: list[File]) -> Iterator[File]:
    """Yield each file, last first, at the place where it ends up."""
    disk = "".join("." if block is None else "#" for block in lay_out(files))
    for file_id, start, size in reversed(files):
        gap = disk.find("." * size, 0, start)
        if gap == -1:
            yield file_id, start, size
        else:
            disk = disk[:gap] + "#" * size + disk[gap + size :]
            yield file_id, gap, size


def part2(files: list[File]) -> int:
    """Return the checksum after moving whole files."""
    return sum(
        file_id * sum(range(start, start + size))
        for file_id, start, size in move_files(files)
    )
