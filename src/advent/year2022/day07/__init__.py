"""Replay a terminal log, and add each directory's files to it and all its ancestors.

A directory is identified by its whole path, a tuple of names, and the directories that
contain it are the prefixes of that tuple. Files are keyed by name, so a directory may
be listed any number of times. Both parts filter the total sizes.

**Cost.** $O(nd^2)$ time at worst, for $n$ lines and a tree of depth $d$.
"""

from collections import Counter

DirPath = tuple[str, ...]
Listings = dict[DirPath, dict[str, int]]  # each directory's own files, with their sizes


def parse(text: str) -> Listings:
    """Return the files that are directly in each directory."""
    files: Listings = {}
    path: DirPath = ()
    for line in text.splitlines():
        match line.split():
            case ["$", "cd", "/"]:
                path = ()
            case ["$", "cd", ".."]:
                path = path[:-1]
            case ["$", "cd", name]:
                path = (*path, name)
            case ["$", "ls"]:
                files.setdefault(path, {})
            case [size, name] if size != "dir":
                files[path][name] = int(size)
    return files


def total_sizes(files: Listings) -> Counter[DirPath]:
    """Return the size of each directory, with everything below it included."""
    sizes: Counter[DirPath] = Counter()
    for path, listing in files.items():
        for depth in range(len(path) + 1):
            sizes[path[:depth]] += sum(listing.values())
    return sizes


def part1(files: Listings, *, limit: int = 100_000) -> int:
    """Return the sum of the total sizes that are at most `limit`."""
    return sum(size for size in total_sizes(files).values() if size <= limit)


def part2(files: Listings, *, disk: int = 70_000_000, needed: int = 30_000_000) -> int:
    """Return the size of the smallest directory whose deletion leaves enough room."""
    sizes = total_sizes(files)
    unused = disk - sizes[()]
    return min(size for size in sizes.values() if unused + size >= needed)
