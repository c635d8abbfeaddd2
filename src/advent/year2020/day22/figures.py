"""Figures for Crab Combat."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.graphs import graph, ring_layout
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2020.day22 import Deck, Decks, collect, first_wins_round, parse


def table(decks: Decks, copied: tuple[int, int], title: str) -> Canvas:
    """Return two rows of cards, with some marked below each top card."""
    canvas = Canvas((36, 48), title=title)
    for y, deck in enumerate(decks):
        canvas.text((-0.3, y + 0.42), f"Player {y + 1}", anchor="end")
        for x, card in enumerate(deck):
            tone: Tone = "blue" if x == 0 else "orange" if x <= copied[y] else "plain"
            canvas.box((x, y), (x + 0.85, y + 0.85), tone, card)
    return canvas.explain({"blue": "top card"})


def plain() -> Steps:
    """Two decks of three and two cards are played until one of them is empty."""
    one: Deck = 2, 5, 4
    two: Deck = 3, 1
    frames = []
    while one and two:
        title = f"{max(one[0], two[0])} beats {min(one[0], two[0])}"
        frames.append(table((one, two), (0, 0), title))
        one, two = collect(one, two, one[0] > two[0])
    return Steps([*frames, table((one, two), (0, 0), "Player 1 has every card")])


def recursive() -> Steps:
    """The sample's eight rounds. The first, second and sixth go to sub-games."""
    one, two = parse(sample(2020, 22))
    frames = []
    while one and two:
        a, b, first = one[0], two[0], first_wins_round(one, two)
        if a < len(one) and b < len(two):
            canvas = table((one, two), (a, b), f"Player {2 - first} wins a sub-game")
        else:
            canvas = table(
                (one, two), (0, 0), f"Player {2 - first} has the higher card"
            )
        frames.append(canvas.explain({"orange": "copied for a sub-game"}))
        one, two = collect(one, two, first)
    return Steps([*frames, table((one, two), (0, 0), "The game is over")])


def loop() -> Canvas:
    """Six positions form a ring. In every second one, player 2 has the 5 on top."""
    ring: list[Decks] = []
    one: Deck = 4, 1
    two: Deck = 2, 5, 3
    while (one, two) not in ring:
        ring.append((one, two))
        one, two = collect(one, two, one[0] > two[0])
    names = {p: " | ".join(" ".join(map(str, deck)) for deck in p) for p in ring}
    return graph(
        ring_layout(ring),
        zip(ring, ring[1:] + ring[:1], strict=True),
        directed=True,
        labels=names,
        marks={"blue": [position for position in ring if position[1][0] == 5]},
        spacing=(90, 68),
    ).explain({"blue": "player 2 is about to play the 5"})
