"""One technique to a line. No increment shares a factor with the size of the deck."""

import re
from math import gcd
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(100, 100), characters=(1700, 1700))
CONSTANTS = {
    "deck": Constant("cards in the deck", example=10),
    "card": Constant("the card to follow", example=1),
    "times": Constant("times that the shuffle is done", example=1),
    "position": Constant("the position to look at", example=1),
}


def mend(text: str) -> str:
    """Return the text without the finished deck that the examples end with."""
    return re.sub(r"\nResult:[ 0-9]+$", "", text)


def check(text: str) -> None:
    """Refuse a line that isn't a technique."""
    check_lines(
        text,
        r"deal into new stack|cut -?\d+|deal with increment \d+",
        "'deal into new stack', 'cut N' or 'deal with increment N'",
    )


def check_deck(text: str, deck: int, place: int) -> None:
    """Refuse a deck that can't be dealt, or that ends before the place asked about."""
    if deck < 1:
        raise InputError("the deck needs at least one card")
    for number, line in enumerate(text.splitlines(), 1):
        if "increment" in line and gcd(n := int(line.split()[-1]), deck) != 1:
            raise InputError(
                f"line {number}: the increment {n} shares a factor with the"
                f" deck size {deck}, so cards would land on each other"
            )
    if place >= deck:
        raise InputError(f"a deck of {deck} has no card at {place}")


def check_part1(text: str, *, deck: int, card: int) -> None:
    """Refuse a deck that doesn't suit the techniques or the card."""
    check_deck(text, deck, card)


def check_part2(text: str, *, deck: int, position: int) -> None:
    """Refuse a deck that doesn't suit the techniques or the position."""
    check_deck(text, deck, position)


def generate(random: Random, scale: float) -> str:
    """Return about 100 techniques: increments, with a cut or a new stack between."""
    count, lines = max(3, round(100 * scale)), list[str]()
    while len(lines) < count:
        lines.append(f"deal with increment {random.randint(2, 75)}")
        cut = f"cut {random.choice((-1, 1)) * random.randint(1, 9999)}"
        between = random.sample([cut, "deal into new stack"], 2)
        lines += between if random.random() < 0.4 else [cut]
    return "\n".join(lines[:count])
