"""Resume each search for a gap where the last one for that size stopped.

Gaps only shrink, so the first that holds a given size only moves right. Each of nine
bookmarks crosses the disk once, which makes part two linear.
"""

from advent.year2024.day09 import File


def part2(files: list[File]) -> int:
    """Return the checksum after moving whole files."""
    disk = bytearray()
    for _, start, size in files:
        disk += b"." * (start - len(disk)) + b"#" * size
    bookmarks = [0] * 10  # No gap before bookmarks[size] has room for that size.
    checksum = 0
    for file_id, start, size in reversed(files):
        gap = disk.find(b"." * size, bookmarks[size], start)
        if gap != -1:
            disk[gap : gap + size] = b"#" * size
        bookmarks[size] = place = start if gap == -1 else gap
        checksum += file_id * (size * place + size * (size - 1) // 2)
    return checksum
