"""Each ingredient's verdict, and each merged range."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2025.day05 import Database, is_fresh, merge


def show_part1(database: Database) -> Iterator[Step]:
    """Yield whether each ingredient is fresh."""
    total = 0
    for ingredient in database.stock:
        total += (fresh := is_fresh(ingredient, database.fresh))
        verdict = "fresh" if fresh else "spoiled"
        yield Step(f"ID {ingredient}", {"verdict": verdict, "fresh so far": total})


def show_part2(database: Database) -> Iterator[Step]:
    """Yield each merged range, with its length."""
    total = 0
    for first, last in merge(database.fresh):
        total += (length := last - first + 1)
        yield Step(f"{first}-{last}", {"IDs": length, "IDs so far": total})
