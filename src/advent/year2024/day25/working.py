"""Each lock's heights, and how many keys fit it."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2024.day25 import Schematics, fits


def show_part1(schematics: Schematics) -> Iterator[Step]:
    """Yield the number of each kind, and then the locks in the order of the input."""
    (locks, keys), total = schematics, 0
    yield Step("The schematics", {"locks": len(locks), "keys": len(keys)})
    for lock in locks:
        total += (count := sum(fits(lock, key) for key in keys))
        yield Step(f"Lock {lock}", {"keys that fit": count, "so far": total})
