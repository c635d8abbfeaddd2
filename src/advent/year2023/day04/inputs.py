"""Cards numbered from 1, with numbers of at most three digits.

No number appears twice on one side of the bar. Part two refuses a card that wins past
the end of the table, and more than 10,000 cards, since the total can double with each.
"""

import re
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines
from advent.year2023.day04 import count_matches

REAL_SIZE = Size(lines=(190, 210), characters=(22_000, 25_000))
MAX_CARDS = 10_000


def check(text: str) -> None:
    """Refuse a line that isn't the next card, or that repeats a number on one side."""
    side = r"((?: +\d{1,3})+)"
    fits = re.compile(rf"Card +(\d+):{side} \|{side}", re.ASCII).fullmatch
    for card, line in enumerate(read_lines(text), 1):
        if not (found := fits(line.text)) or found[1] != str(card):
            raise line.error(f"a card like 'Card {card}: 4 17 | 9 4 30'")
        for written in found[2], found[3]:
            numbers = written.split()
            # Converting is slow, and matters only where 04 might stand beside 4.
            if len(set(map(int, numbers) if " 0" in written else numbers)) < len(
                numbers
            ):
                raise line.error("no number twice on one side of the bar")


def check_part2(text: str) -> None:
    """Refuse too many cards, or a prize that doesn't exist."""
    if len(lines := text.splitlines()) > MAX_CARDS:
        raise InputError(f"there are more than {MAX_CARDS:,} cards")
    for card, line in enumerate(lines, 1):
        later = len(lines) - card
        # Matches are fewer than the characters before the bar, so few cards can fail.
        if line.index("|") > later and count_matches(line) > later:
            raise InputError(
                f"card {card} wins cards past the last (is this all of the input?)"
            )


def generate(random: Random, scale: float) -> str:
    """Return about 200 cards, in runs whose prizes stay within the run."""
    lines: list[str] = []
    total = max(4, round(200 * scale))
    while len(lines) < total:
        for later in reversed(range(min(random.randint(14, 25), total - len(lines)))):
            count = min(10, random.randint(0, min(14, later)))
            numbers = [f"{number:2}" for number in random.sample(range(1, 100), 35)]
            winning, held = numbers[:10], numbers[10 - count : 35 - count]
            random.shuffle(winning)
            random.shuffle(held)
            sides = f"{' '.join(winning)} | {' '.join(held)}"
            lines.append(f"Card {len(lines) + 1:3}: {sides}")
    return "\n".join(lines)
