"""Two decks under their players' headings, of different cards from 1 to 255.

Some deals go on for ever, so part one needs a winner within 500,000 rounds.
"""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.limits import limited
from advent.toolkit.parsing import read_sections
from advent.year2020.day22 import Deck, Decks, collect, parse

REAL_SIZE = Size(lines=(53, 53), characters=(160, 160))


def check(text: str) -> None:
    """Refuse a malformed or empty deck, and cards that could tie."""
    blocks, dealt = read_sections(text, "player 1's deck", "player 2's deck"), []
    for player, (heading, *lines) in enumerate(blocks, 1):
        heading.match(f"Player {player}:", f"'Player {player}:'")
        cards = [line.ints(r"(\d+)", "a card's number")[0] for line in lines]
        if not cards or not all(1 <= card <= 255 for card in cards):
            raise InputError(f"player {player} needs a deck of cards from 1 to 255")
        dealt += cards
    if len(set(dealt)) != len(dealt):
        raise InputError("two cards are equal, and the rules don't cover a tie")


def check_part1(text: str) -> None:
    """Refuse a deal in which nobody wins."""
    one, two = parse(text)
    for _ in limited(500_000, "the game has no winner after 500,000 rounds"):
        one, two = collect(one, two, one[0] > two[0])
        if not one or not two:
            return


def trial_game(one: Deck, two: Deck, rounds: Iterator[int], recursive: bool) -> Decks:
    """Return a game's last decks, if it ends before the rounds run out."""
    seen = set()
    while one and two and (one, two) not in seen:
        next(rounds)
        seen.add((one, two))
        a, b = one[0], two[0]
        first_wins = a > b
        if recursive and a < len(one) and b < len(two):
            x, y = one[1 : a + 1], two[1 : b + 1]
            first_wins = max(x) > max(y) or any(trial_game(x, y, rounds, True)[0])
        one, two = collect(one, two, first_wins)
    return one, two


def generate(random: Random, scale: float) -> str:
    """Return a deal of up to 50 cards, in which both games soon end with no repeat."""
    half = min(25, max(5, round(25 * scale)))  # The work grows exponentially.
    while True:
        cards = tuple(random.sample(range(1, 2 * half + 1), 2 * half))
        decks, rounds = (cards[:half], cards[half:]), limited(20_000, "too long")
        with suppress(InputError):
            if all(() in trial_game(*decks, rounds, rule) for rule in (False, True)):
                one, two = ("\n".join(map(str, deck)) for deck in decks)
                return f"Player 1:\n{one}\n\nPlayer 2:\n{two}"
