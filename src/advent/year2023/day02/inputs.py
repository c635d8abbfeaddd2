"""One game to a line, with IDs in any order. A handful names a colour only once."""

import re
from random import Random

from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines, read_lines

REAL_SIZE = Size(lines=(100, 100), characters=(10_000, 11_000))
CONSTANTS = {
    "red": Constant("How many red cubes the bag holds"),
    "green": Constant("How many green cubes the bag holds"),
    "blue": Constant("How many blue cubes the bag holds"),
}


def check(text: str) -> None:
    """Refuse a line that isn't a game, or that repeats a colour within a handful."""
    cubes = r"\d+ (?:red|green|blue)"
    expected = "a game like 'Game 1: 2 red, 5 blue; 7 green'"
    check_lines(text, rf"Game \d+: {cubes}(?:[,;] {cubes})*", expected)
    if repeat := re.search(r"(red|green|blue),[^;\n]*\1", text):
        line = read_lines(text)[text.count("\n", 0, repeat.start())]
        raise line.error("each colour at most once in a handful")


def generate(random: Random, scale: float) -> str:
    """Return 100 games of three to six handfuls. Each game shows every colour."""
    lines = []
    for game_id in range(1, max(3, round(100 * scale)) + 1):
        bag = {colour: random.randint(2, 20) for colour in ("red", "green", "blue")}
        sizes = [3, *random.choices((1, 2, 3), (1, 3, 6), k=random.randint(2, 5))]
        random.shuffle(sizes)
        handfuls = [
            ", ".join(f"{random.randint(1, bag[c])} {c}" for c in colours)
            for colours in (random.sample(list(bag), size) for size in sizes)
        ]
        lines.append(f"Game {game_id}: {'; '.join(handfuls)}")
    return "\n".join(lines)
