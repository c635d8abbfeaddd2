"""Figures for Slam Shuffle."""

from itertools import accumulate, pairwise

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.layouts import Panels
from advent.year2019.day22 import Shuffle, combine, compose, invert, parse

DECK = 5


def wiring(shuffles: list[Shuffle], title: str, gap: float = 3) -> Canvas:
    """Return a row of cards for each stage, with arrows from each to the next."""
    canvas = Canvas(32, title=title)
    stages = list(accumulate(shuffles, compose, initial=Shuffle(1, 0, DECK)))
    for card in range(DECK):
        tone: Tone = "blue" if card == 1 else "plain"
        places = [(stage.move(card), row * gap) for row, stage in enumerate(stages)]
        for x, y in places:
            canvas.box((x - 0.4, y - 0.5), (x + 0.4, y + 0.5), tone, card)
        for (x0, y0), (x1, y1) in pairwise(places):
            canvas.line([(x0, y0 + 0.6), (x1, y1 - 0.6)], tone, arrow=True)
    return canvas.explain({"blue": "card 1"})


def techniques() -> Panels:
    """Five cards under each technique.

    A new stack reverses them to 4 3 2 1 0, a cut of 2 rotates them to 2 3 4 0 1, and
    an increment of 2 spreads them to 0 3 1 4 2.
    """
    lines = ["deal into new stack", "cut 2", "deal with increment 2"]
    return Panels(wiring([combine(parse(line), DECK)], line) for line in lines)


def composition() -> Panels:
    """A cut of 2 and then an increment of 2 leave five cards as 2 0 3 1 4.

    The single function 2x + 1 leaves them in the same order.
    """
    steps = [combine(parse(line), DECK) for line in ("cut 2", "deal with increment 2")]
    both = compose(*steps)
    return Panels(
        [
            wiring(steps, "x − 2, and then 2x"),
            wiring([both], f"{both.a}x + {both.c}", gap=6),
        ]
    )


def undoing() -> Canvas:
    """The shuffle 2x + 1 leaves five cards as 2 0 3 1 4, and 3x + 2 sorts them."""
    there = Shuffle(2, 1, DECK)
    back = invert(there)
    title = f"{there.a}x + {there.c}, and then {back.a}x + {back.c}"
    return wiring([there, back], title)
