"""Foods that each declare at least one allergen, of at most 200 allergens in all.

Part one needs some way to give each allergen an ingredient, and part two exactly one.
"""

from contextlib import suppress
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines
from advent.year2020.day21 import Food, find_suspects, parse, part2

REAL_SIZE = Size(lines=(36, 42), characters=(14_000, 17_000))
MAX_ALLERGENS = 200
ALLERGENS = "dairy", "eggs", "fish", "nuts", "peanuts", "sesame", "soy", "wheat"


def check(text: str) -> None:
    """Refuse a line that isn't a food, and too many allergens."""
    allergens = set()
    for line in read_lines(text):
        pattern = r"[a-z][a-z ]* \(contains ([a-z]+(?:, [a-z]+)*)\)"
        [label] = line.match(pattern, "a food like 'abc de (contains eggs, nuts)'")
        allergens.update(label.split(", "))
    if len(allergens) > MAX_ALLERGENS:
        raise InputError(f"there are over {MAX_ALLERGENS} allergens")


def check_part1(text: str) -> None:
    """Refuse labels that leave an allergen no ingredient, by augmenting paths."""
    suspects = find_suspects(parse(text))
    holds: dict[str, str] = {}

    def place(allergen: str, tried: set[str]) -> bool:
        for ingredient in suspects[allergen]:
            if ingredient not in tried:
                tried.add(ingredient)
                if ingredient not in holds or place(holds[ingredient], tried):
                    holds[ingredient] = allergen
                    return True
        return False

    if not all(place(allergen, set()) for allergen in suspects):
        raise InputError("the labels contradict each other")


def random_foods(random: Random, count: int, names: list[str]) -> list[Food]:
    """Return foods in which the first names hold the allergens, and are common."""
    sources = dict(zip(ALLERGENS[: max(3, count // 4)], names, strict=False))
    safe, foods = names[len(sources) :], []
    for index in range(count):
        label = [[*sources][index % len(sources)]]
        label += random.sample([*sources], random.randint(0, 2))
        listed = [n for a, n in sources.items() if a in label or random.random() < 0.8]
        listed += random.sample(safe, round(len(safe) * random.uniform(0.15, 0.45)))
        foods.append((random.sample(listed, len(listed)), [*dict.fromkeys(label)]))
    return random.sample(foods, count)


def generate(random: Random, scale: float) -> str:
    """Return about 40 foods made of 200 ingredients, with only one solution."""
    count, names = max(6, round(40 * scale)), dict[str, None]()
    while len(names) < min(200, max(10, round(200 * scale))):
        letters = random.choices("bcdfghjklmnpqrstvxz", k=random.randint(3, 7))
        names["".join(letters)] = None
    while True:
        with suppress(InputError):
            part2(foods := random_foods(random, count, [*names]))
            return "\n".join(
                f"{' '.join(i)} (contains {', '.join(a)})" for i, a in foods
            )
