"""Intersect the foods that declare each allergen, then match allergens by elimination.

An allergen's suspects are the ingredients common to all the foods that declare it.
Provided that the allergens can be given different ingredients at all, every suspect is
dangerous in some such assignment. So the safe ingredients are exactly those that
nothing suspects. Part two repeatedly settles an allergen that has one suspect left,
which never gets stuck if the assignment is unique.

**Cost.** $O(an)$ for $a$ allergens and $n$ words of input, and $O(a^2 s)$ for the
elimination, where an allergen has at most $s$ suspects.
"""

from advent.toolkit.errors import InputError

Food = tuple[list[str], list[str]]  # its ingredients, and the allergens on its label
Suspects = dict[str, set[str]]  # for each allergen, the ingredients that might hold it


def parse(text: str) -> list[Food]:
    """Return the foods."""
    foods = []
    for line in text.splitlines():
        ingredients, allergens = line.removesuffix(")").split(" (contains ")
        foods.append((ingredients.split(), allergens.split(", ")))
    return foods


def find_suspects(foods: list[Food]) -> Suspects:
    """Return the ingredients that are in every food that declares each allergen."""
    suspects: Suspects = {}
    for ingredients, allergens in foods:
        listed = set(ingredients)
        for allergen in allergens:
            suspects[allergen] = suspects.get(allergen, listed) & listed
    return suspects


def part1(foods: list[Food]) -> int:
    """Return how many times the foods list an ingredient that must be safe."""
    unsafe = {name for names in find_suspects(foods).values() for name in names}
    return sum(name not in unsafe for ingredients, _ in foods for name in ingredients)


def identify(suspects: Suspects) -> dict[str, str]:
    """Return each allergen's ingredient, in the order in which they are settled."""
    sources = {}
    while suspects:
        allergen = min(suspects, key=lambda allergen: len(suspects[allergen]))
        taken = suspects[allergen]
        if len(taken) != 1:
            raise InputError("there is not exactly one way to match up the allergens")
        [ingredient] = taken
        sources[allergen] = ingredient
        suspects = {a: names - taken for a, names in suspects.items() if a != allergen}
    return sources


def part2(foods: list[Food]) -> str:
    """Return the dangerous ingredients, in the order of their allergens."""
    sources = identify(find_suspects(foods))
    return ",".join(sources[allergen] for allergen in sorted(sources))
