"""Keep a puzzle's figures and cases on disk, for as long as their sources stand."""

import os
import pickle
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from advent.core.catalogue import Puzzle
from advent.toolkit.locations import PACKAGE, PROJECT

Result = TypeVar("Result")

FOLDER = PROJECT / ".generated" / "remembered"


def digest(paths: Iterable[Path]) -> str:
    """Return a hash of the names and the contents of some files."""
    contents = [(str(p), p.read_bytes()) for p in sorted(paths) if p.is_file()]
    return sha256(pickle.dumps(contents)).hexdigest()


@cache
def shared_digest() -> str:
    """Return a hash of all that any puzzle may use, which is fixed within a build."""
    code = [p for p in PACKAGE.rglob("*.py") if not p.parent.match("day[0-9][0-9]")]
    return digest([*code, *PACKAGE.rglob("*.jinja"), PROJECT / "constraints.txt"])


def remembered(puzzle: Puzzle, name: str, compute: Callable[[], Result]) -> Result:
    """Return a result that depends on a puzzle's code and sample alone."""
    sources = (
        sys.version,
        shared_digest(),
        digest([*puzzle.folder.iterdir(), puzzle.sample]),
    )
    path = FOLDER / f"{puzzle.year}-{puzzle.day}-{name}"
    with suppress(Exception):  # A missing or a damaged file is made again.
        known: tuple[object, Result] = pickle.loads(path.read_bytes())
        if known[0] == sources:
            return known[1]
    result = compute()
    FOLDER.mkdir(parents=True, exist_ok=True)
    staged = path.with_suffix(f".{os.getpid()}")
    staged.write_bytes(pickle.dumps((sources, result)))
    staged.replace(path)
    return result
