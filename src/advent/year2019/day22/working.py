"""The card's position after each line, and the numbers a and c at each stage."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2019.day22 import Technique, combine, compose, follow, invert, repeat

NAMES = {"stack": "new stack", "cut": "cut {}", "increment": "increment {}"}
SMALL_DECK = 30  # Up to this size, every card is shown.


def show_part1(techniques: list[Technique], *, deck: int, card: int) -> Iterator[Step]:
    """Yield the card's position after each line, with the whole of a small deck."""
    position, places = card, list(range(deck if deck <= SMALL_DECK else 0))
    for number, (name, n) in enumerate(techniques, 1):
        position = follow([(name, n)], position, deck)
        values: dict[str, object] = {f"position of card {card}": position}
        if places := [follow([(name, n)], place, deck) for place in places]:
            values["deck"] = " ".join(str(places.index(x)) for x in range(deck))
        yield Step(f"Line {number}: {NAMES[name].format(n)}", values)


def show_part2(
    techniques: list[Technique], *, deck: int, times: int, position: int
) -> Iterator[Step]:
    """Yield a and c after each line, and then repeated, forwards and backwards."""
    once = combine([], deck)
    for number, (name, n) in enumerate(techniques, 1):
        once = compose(once, combine([(name, n)], deck))
        yield Step(
            f"Line {number}: {NAMES[name].format(n)}", {"a": once.a, "c": once.c}
        )
    for count in sorted({1, 2, 10, times}):
        forwards = repeat(once, count)
        for way, (a, c, _) in ("Forwards", forwards), ("Backwards", invert(forwards)):
            yield Step(f"{way} × {count}", {"a": a, "c": c})
    card = invert(repeat(once, times)).move(position)
    yield Step(f"At position {position}", {"card": card})
