r"""List every recipe as a column of one array, and score them all together.

There are $\binom{s + n - 1}{n - 1}$ ways to share $s$ spoons among $n$ ingredients.
They are built by splitting the last amount in two, in every way, $n - 1$ times. Each
property's totals are a weighted sum of the rows, and the scores are the product of four
such sums, each raised to 0 if negative. Part two first masks the columns by calories.

**Input.** Up to 20 ingredients and five million recipes, which allows five ingredients
with 100 spoons. At most 500 spoons and properties from -99 to 99, so that a total fits
in 32 bits and a score in 64. Part two refuses a calorie count that no recipe has.

**Cost.** $O(n)$ time and memory for each recipe; four ingredients give 176,851.
"""

from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Recipes = NDArray[np.int32]  # a row for each ingredient, and a column for each recipe

MAX_SPOONS = 500
MAX_RECIPES = 5_000_000


class Pantry(NamedTuple):
    """What a spoonful adds, in rows that have one entry for each ingredient."""

    properties: list[tuple[int, ...]]
    calories: tuple[int, ...]


def parse(text: str) -> Pantry:
    """Return the four scoring properties and the calories."""
    form = "capacity N, durability N, flavor N, texture N, calories N"
    pattern = r"\w+: " + form.replace("N", r"(-?\d\d?)")
    expected = f"'Name: {form}', with N from -99 to 99"
    ingredients = [line.ints(pattern, expected) for line in read_lines(text)]
    *properties, calories = zip(*ingredients, strict=True)
    return Pantry(properties, calories)


def split_last(recipes: Recipes) -> Recipes:
    """Return every way to share each recipe's last amount with a new ingredient."""
    ways = recipes[-1] + 1
    starts = np.cumsum(ways, dtype=np.int32) - ways
    copies = np.repeat(recipes, ways, axis=1)
    moved = np.arange(copies.shape[1], dtype=np.int32) - np.repeat(starts, ways)
    copies[-1] -= moved
    return np.vstack([copies, moved])


def all_recipes(ingredients: int, spoons: int) -> Recipes:
    """Return every way to share out exactly `spoons` among the ingredients."""
    if not 1 <= spoons <= MAX_SPOONS:
        raise InputError(f"a recipe has 1 to {MAX_SPOONS} spoons")
    if comb(spoons + ingredients - 1, spoons) > MAX_RECIPES or ingredients > 20:
        raise InputError(f"{ingredients} ingredients are too many to try every recipe")
    recipes = np.array([[spoons]], dtype=np.int32)
    for _ in range(ingredients - 1):
        recipes = split_last(recipes)
    return recipes


def totals(per_spoon: tuple[int, ...], recipes: Recipes) -> NDArray[np.int32]:
    """Return how much of one property each recipe has."""
    result = np.zeros(recipes.shape[1], dtype=np.int32)
    for value, amounts in zip(per_spoon, recipes, strict=True):
        result += value * amounts
    return result


def scores(pantry: Pantry, recipes: Recipes) -> NDArray[np.int64]:
    """Return each recipe's score."""
    product = np.ones(recipes.shape[1], dtype=np.int64)
    for per_spoon in pantry.properties:
        product *= np.maximum(totals(per_spoon, recipes), 0)
    return product


def part1(pantry: Pantry, *, spoons: int = 100) -> int:
    """Return the best score of any recipe."""
    recipes = all_recipes(len(pantry.calories), spoons)
    return int(scores(pantry, recipes).max())


def part2(pantry: Pantry, *, spoons: int = 100, calories: int = 500) -> int:
    """Return the best score of a recipe with exactly the given calories."""
    recipes = all_recipes(len(pantry.calories), spoons)
    allowed = totals(pantry.calories, recipes) == calories
    if not allowed.any():
        raise InputError(f"no recipe has exactly {calories} calories")
    return int(scores(pantry, recipes[:, allowed]).max())
