"""Rebuild a directory tree from a terminal log, and total it from the leaves up.

Replaying the log with a stack of open directories gives a tree whose files and
subdirectories are keyed by name. A breadth-first listing puts each directory before
its children, so the reverse of that listing can be totalled without recursion. Both
parts then filter the totals.

**Input.** The log starts with `$ cd /`, and may visit or list a directory any number
of times, at any depth. It must list every directory that it mentions, since the size
of an unlisted one is unknown. Part two needs the files to fit on the disk.

**Cost.** Linear in the length of the log.
"""

from dataclasses import dataclass, field

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines


@dataclass(eq=False)  # Compared and hashed by identity, since names aren't unique.
class Directory:
    """What the log has shown of one directory."""

    name: str
    listed: bool = False
    files: dict[str, int] = field(default_factory=dict)
    children: dict[str, "Directory"] = field(default_factory=dict)

    def child(self, name: str) -> "Directory":
        """Return a subdirectory, which is created at its first mention."""
        return self.children.setdefault(name, Directory(name))


def parse(text: str) -> Directory:
    """Return the root of the tree that the log explores."""
    first, *lines = read_lines(text)
    first.match(r"\$ cd /", "'$ cd /'")
    path, listing = [Directory("/")], False
    for line in lines:
        words = line.text.split(" ")
        listing = words == ["$", "ls"] or (listing and words[0] != "$")
        match words:
            case ["$", "cd", "/"]:
                del path[1:]
            case ["$", "cd", ".."] if len(path) > 1:
                path.pop()
            case ["$", "cd", name] if name != "..":
                path.append(path[-1].child(name))
            case ["$", "ls"]:
                path[-1].listed = True
            case ["dir", name] if listing:
                path[-1].child(name)
            case [_, name] if listing:
                [size] = line.ints(r"(\d+) \S+", "a file like '120 a.txt'")
                path[-1].files[name] = size
            case _:
                raise line.error("a possible 'cd', an 'ls' or the output of an 'ls'")
    return path[0]


def total_sizes(root: Directory) -> dict[Directory, int]:
    """Return the size of each directory, with everything below it included."""
    order = [root]
    for directory in order:  # The loop also reaches the items that it appends.
        if not directory.listed:
            raise InputError(f"the log never lists the directory {directory.name!r}")
        order.extend(directory.children.values())
    sizes: dict[Directory, int] = {}
    for directory in reversed(order):
        below = sum(sizes[child] for child in directory.children.values())
        sizes[directory] = sum(directory.files.values()) + below
    return sizes


def part1(root: Directory, *, limit: int = 100_000) -> int:
    """Return the sum of the directory sizes that are at most `limit`."""
    return sum(size for size in total_sizes(root).values() if size <= limit)


def part2(root: Directory, *, disk: int = 70_000_000, needed: int = 30_000_000) -> int:
    """Return the size of the smallest directory whose deletion leaves enough room."""
    sizes = total_sizes(root)
    if max(sizes[root], needed) > disk:
        raise InputError(f"the files and the space needed must each fit in {disk:,}")
    shortfall = needed - (disk - sizes[root])
    return min(size for size in sizes.values() if size >= shortfall)
