"""A log that starts with `$ cd /`, and goes at most 200 directories deep.

It may visit or list a directory any number of times. It must list every directory that
it mentions, since the size of an unlisted one is unknown. Part two needs the files to
fit on the disk.
"""

from random import Random
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines, read_lines
from advent.year2022.day07 import DirPath, parse

REAL_SIZE = Size(lines=(1000, 1100), characters=(11_000, 11_000))
CONSTANTS = {
    "limit": Constant("The largest size that a directory may have and still count"),
    "disk": Constant("The total space on the disk"),
    "needed": Constant("The unused space that the update needs"),
}
MAX_DEPTH = 200


def check(text: str) -> None:
    """Refuse a log that no terminal could print, or that leaves a size unknown."""
    first, *lines = read_lines(text)
    first.match(r"\$ cd /", "'$ cd /'")
    forms = "a 'cd', an 'ls', a 'dir' or a file like '120 a.txt'"
    check_lines(text, r"\$ ls|(?:\$ cd|dir|\d+) \S+", forms)
    path: DirPath = ()
    listed, listing = {path: False}, False
    for line in lines:
        match line.text.split():
            case ["$", "ls"]:
                listed[path] = listing = True
            case ["$", "cd", "/"]:
                path, listing = (), False
            case ["$", "cd", ".."] if path:
                path, listing = path[:-1], False
            case ["$", "cd", name] if name != "..":
                path, listing = (*path, name), False
                listed.setdefault(path, False)
                if len(path) > MAX_DEPTH:
                    raise line.error(f"a path of at most {MAX_DEPTH} directories")
            case [kind, name] if listing and kind != "$":
                if kind == "dir":
                    listed.setdefault((*path, name), False)
            case _:
                raise line.error("a possible 'cd', an 'ls' or the output of an 'ls'")
    for path, known in listed.items():
        if not known:
            name = path[-1] if path else "/"
            raise InputError(f"the log never lists the directory {name!r}")


def check_part2(text: str, *, disk: int, needed: int) -> None:
    """Refuse files, or an update, that the disk can't hold."""
    used = sum(sum(files.values()) for files in parse(text).values())
    if max(used, needed) > disk:
        raise InputError(f"the files and the space needed must each fit in {disk:,}")


def generate(random: Random, scale: float) -> str:
    """Return a depth-first tour of about 190 directories, whose names often recur."""
    count = max(4, round(190 * scale))
    lengths = random.choices(range(3, 9), k=count + 40)
    names = sorted({"".join(random.choices(ascii_lowercase, k=n)) for n in lengths})
    children: list[list[int]] = [[] for _ in range(count)]
    for child in range(1, count):
        children[random.randrange(child)].append(child)
    weights = [
        [random.randint(5, 300) for _ in range(random.choice(counts))]
        for counts in (
            (0, 0, 1, 2, 4) if below else (1, 1, 1, 2, 3) for below in children
        )
    ]
    unit = random.uniform(41e6, 48e6) / sum(map(sum, weights[:-1]), 1)
    sizes = [[round(weight * unit) for weight in files] for files in weights]
    sizes[-1] = [random.randint(1000, 100_000)]  # So that part one has one to count.

    def tour(directory: int) -> list[str]:
        below, files = children[directory], sizes[directory]
        chosen = random.sample(names, len(below) + len(files))
        subdirectories = dict(zip(chosen, below, strict=False))
        output = {name: f"dir {name}" for name in subdirectories}
        for name, size in zip(chosen[len(below) :], files, strict=True):
            output[name] = f"{size} {name}{random.choice(['', '.dat', '.txt'])}"
        log = ["$ ls", *(output[name] for name in sorted(output))]
        for name, child in sorted(subdirectories.items()):
            log += [f"$ cd {name}", *tour(child), "$ cd .."]
        return log

    log = ["$ cd /", *tour(0)]
    while log[-1] == "$ cd ..":
        log.pop()
    return "\n".join(log)
