"""Read each game as a flat list of counts and colours.

The cubes go back after every handful, so each count is a separate demand on the bag,
and the handfuls needn't be told apart. Part one tests every count against the bag.
Part two multiplies the largest counts of the three colours, where a colour that is
never shown counts as 0.

**Cost.** Time and memory are linear in the length of the input.
"""

import re
from math import prod

Shown = list[tuple[int, str]]  # each count in a game, with its colour
Games = list[tuple[int, Shown]]  # each game's ID, with what was shown


def parse(text: str) -> Games:
    """Return each game's ID and the cubes that were shown in it."""
    games = []
    for line in text.splitlines():
        title, record = line.split(": ")
        pairs = re.findall(r"(\d+) (\w+)", record)
        shown = [(int(count), colour) for count, colour in pairs]
        games.append((int(title.removeprefix("Game ")), shown))
    return games


def is_possible(shown: Shown, bag: dict[str, int]) -> bool:
    """Return whether the bag has enough cubes for every count."""
    return all(count <= bag[colour] for count, colour in shown)


def part1(games: Games, *, red: int = 12, green: int = 13, blue: int = 14) -> int:
    """Return the sum of the IDs of the possible games."""
    bag = {"red": red, "green": green, "blue": blue}
    return sum(game_id for game_id, shown in games if is_possible(shown, bag))


def smallest_bag(shown: Shown) -> dict[str, int]:
    """Return the fewest cubes of each colour that make a game possible."""
    bag = {"red": 0, "green": 0, "blue": 0}
    for count, colour in shown:
        bag[colour] = max(bag[colour], count)
    return bag


def part2(games: Games) -> int:
    """Return the sum of the powers of the smallest bags."""
    return sum(prod(smallest_bag(shown).values()) for _, shown in games)
