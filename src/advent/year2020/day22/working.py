"""The decks before each round of the outermost game, and who takes the round."""

from collections.abc import Callable, Iterator

from advent.toolkit.steps import Step
from advent.year2020.day22 import Deck, Decks, collect, first_wins_round, score


def written(one: Deck, two: Deck) -> str:
    """Return the decks, one to a line."""
    lists = [", ".join(map(str, deck)) for deck in (one, two)]
    return f"Player 1: {lists[0]}\nPlayer 2: {lists[1]}"


def show_game(decks: Decks, decide: Callable[[Deck, Deck], bool]) -> Iterator[Step]:
    """Yield each round, and then the score."""
    (one, two), seen = decks, set()
    while one and two and (one, two) not in seen:
        seen.add((one, two))
        first_wins = decide(one, two)
        values = {"cards": f"{one[0]} and {two[0]}", "won by player": 2 - first_wins}
        yield Step(f"Round {len(seen)}", values, written(one, two))
        one, two = collect(one, two, first_wins)
    ending = "The decks repeat" if one and two else "The game is over"
    yield Step(ending, {"score": score(one or two)}, written(one, two))


def show_part1(decks: Decks) -> Iterator[Step]:
    """Yield the rounds of Combat."""
    yield from show_game(decks, lambda one, two: one[0] > two[0])


def show_part2(decks: Decks) -> Iterator[Step]:
    """Yield the rounds of Recursive Combat, without those of its sub-games."""
    yield from show_game(decks, first_wins_round)
