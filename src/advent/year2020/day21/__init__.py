"""Intersect the foods that declare each allergen, then match allergens by elimination.

An allergen's suspects are the ingredients common to all the foods that declare it.
Provided that the allergens can be given different ingredients at all, which a search
for augmenting paths confirms, every suspect is dangerous in some such assignment. So
the safe ingredients are exactly those that nothing suspects. Part two repeatedly
settles an allergen that has one suspect left.

**Input.** Every food declares at least one allergen, and there are at most 200
allergens. Part two needs the assignment to be unique, and part one doesn't.

**Cost.** $O(an)$ for $a$ allergens and $n$ words of input, and $O(a^2 s)$ for the
matching, where an allergen has at most $s$ suspects.
"""

from typing import NamedTuple

from advent.toolkit.elimination import eliminate
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

MAX_ALLERGENS = 200

Suspects = dict[str, set[str]]  # for each allergen, the ingredients that might hold it


class Food(NamedTuple):
    """All of a food's ingredients, and the allergens that its label declares."""

    ingredients: list[str]
    allergens: list[str]


def parse_food(line: Line) -> Food:
    """Return the food on one line."""
    ingredients, allergens = line.match(
        r"((?:[a-z]+ )+)\(contains ([a-z]+(?:, [a-z]+)*)\)",
        "a food like 'abc de (contains eggs, nuts)'",
    )
    return Food(ingredients.split(), allergens.split(", "))


def parse(text: str) -> list[Food]:
    """Return the foods."""
    return [parse_food(line) for line in read_lines(text)]


def find_suspects(foods: list[Food]) -> Suspects:
    """Return the ingredients that are in every food that declares each allergen."""
    suspects: Suspects = {}
    for ingredients, allergens in foods:
        for allergen in allergens:
            so_far = suspects.get(allergen, ingredients)
            suspects[allergen] = set(so_far).intersection(ingredients)
            if len(suspects) > MAX_ALLERGENS:
                raise InputError(f"there are over {MAX_ALLERGENS} allergens")
    return suspects


def is_consistent(suspects: Suspects) -> bool:
    """Return whether each allergen can have an ingredient to itself."""
    holds: dict[str, str] = {}

    def place(allergen: str, tried: set[str]) -> bool:
        for ingredient in suspects[allergen]:
            if ingredient not in tried:
                tried.add(ingredient)
                if ingredient not in holds or place(holds[ingredient], tried):
                    holds[ingredient] = allergen
                    return True
        return False

    return all(place(allergen, set()) for allergen in suspects)


def part1(foods: list[Food]) -> int:
    """Return how many times the foods list an ingredient that must be safe."""
    suspects = find_suspects(foods)
    if not is_consistent(suspects):
        raise InputError("the labels contradict each other")
    unsafe = set().union(*suspects.values())
    return sum(name not in unsafe for food in foods for name in food.ingredients)


def part2(foods: list[Food]) -> str:
    """Return the dangerous ingredients, in the order of their allergens."""
    source = eliminate(find_suspects(foods), "the allergens and the ingredients")
    return ",".join(source[allergen] for allergen in sorted(source))
