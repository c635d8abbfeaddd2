"""Each allergen's suspects, each food's safe ingredients, and the deductions."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day21 import Food, find_suspects, identify, part2


def show_part1(foods: list[Food]) -> Iterator[Step]:
    """Yield the suspects, and then the count of safe ingredients a food at a time."""
    suspects, total = find_suspects(foods), 0
    lines = [f"{a}: {' '.join(sorted(suspects[a]))}" for a in sorted(suspects)]
    yield Step("The suspects", text="\n".join(lines))
    unsafe = set().union(*suspects.values())
    for number, (ingredients, _) in enumerate(foods, 1):
        total += (safe := sum(name not in unsafe for name in ingredients))
        values = {"ingredients": len(ingredients), "safe": safe, "safe so far": total}
        yield Step(f"Food {number}", values)


def show_part2(foods: list[Food]) -> Iterator[Step]:
    """Yield each allergen as it is settled, and then the list."""
    suspects = find_suspects(foods)
    for allergen, source in identify(suspects).items():
        taken = " ".join(sorted(suspects[allergen] - {source})) or "none"
        yield Step(allergen, {"suspects already taken": taken, "is in": source})
    yield Step("In the order of the allergens", text=part2(foods))
