"""Find the inputs in a folder, in the layouts that people keep them in."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from advent.core.stored_answers import answer_files

SUFFIXES = (".txt", ".in", ".input", ".dat", ".answers")
YEAR = re.compile(r"(?<!\d)20\d\d(?!\d)")
# What is left of a name without its year: day1, Day_13, 13, d13, input13, day01-edge.
DAY = re.compile(
    r"(?:aoc)?[-_ ]*(?:input[-_ ]?)?(?:day[-_ ]?(\d\d?)|d?(\d\d?)(?!\d))(.*)"
)
USUAL_NAME = re.compile(r"[-_ .]*(?:(?:puzzle|my|real)?[-_ ]?input|in|data)?")
NOT_REAL = {"sample", "samples", "example", "examples", "test", "tests"}


class Found(NamedTuple):
    """An input file. It is `extra` if its name marks it, as in `day01-example.txt`."""

    path: Path
    year: int
    day: int
    extra: bool


class Skipped(NamedTuple):
    """A file that looks like an input or its answers, and why it can't be used."""

    path: Path
    reason: str


def identify(path: Path) -> Found | None:
    """Return the puzzle that a path names, if it names one.

    >>> [identify(Path(p))[1:] for p in ("2021/Day13/input.txt", "2021/1-test.txt")]
    [(2021, 13, False), (2021, 1, True)]
    """
    names = [path.stem.lower()]
    names += [folder.name.lower() for folder in Path(os.path.abspath(path)).parents]
    own, parent = (DAY.fullmatch(YEAR.sub("", name, 1)) for name in names[:2])
    # In Day13/input2.txt the folder names the day, and in 2021/day01-2020.txt the year.
    if parent and not (own and own[1]) and (parent[1] or not own):
        day, rest = parent[1] or parent[2], names[0]
    elif own:
        day, rest = own[1] or own[2], own[3]
        if DAY.fullmatch(names[0]):
            rest, names = DAY.sub(r"\3", names[0]), [*names[1:2], names[0], *names[2:]]
    else:
        return None
    if year := next(filter(None, map(YEAR.search, names)), None):
        return Found(path, int(year[0]), int(day), not USUAL_NAME.fullmatch(rest))
    return None


def likely_files(folder: Path) -> Iterator[Path | Skipped]:
    """Yield the files at any depth that could be inputs or answers."""
    visited = set()
    errors: list[OSError] = []
    for parent, folders, files in os.walk(
        folder, True, errors.append, followlinks=True
    ):
        if (real := os.path.realpath(parent)) in visited or "pyvenv.cfg" in files:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(parent, name) for name in sorted(files)):
            is_bare = not path.suffix and re.fullmatch(
                r"input|day_?\d+|\d\d?", path.name
            )
            if (path.suffix.lower() in SUFFIXES or is_bare) and path.name[0] != ".":
                yield path
    yield from (
        Skipped(Path(e.filename), f"can't be read: {e.strerror}") for e in errors
    )


def find_inputs(folder: Path) -> tuple[list[Found], list[Skipped]]:
    """Return a folder's inputs, and every likely file that is left over."""
    found, skipped, answers = [], [], []
    for path in likely_files(folder) if folder.is_dir() else ():
        if isinstance(path, Skipped):
            skipped.append(path)
        elif path.name.endswith((".answers", "_answer.txt")):
            answers.append(path)
        elif puzzle := identify(path):
            extra = NOT_REAL.intersection(path.relative_to(folder).parts)
            found.append(puzzle._replace(extra=True) if extra else puzzle)
        else:
            skipped.append(Skipped(path, "its path names no year and day"))
    paths = [item.path for item in found] + [item.path for item in skipped]
    used = {file for path in paths for file in answer_files(path)}
    skipped += [Skipped(p, "no input beside it") for p in answers if p not in used]
    return found, skipped
