"""Figures for Camel Cards."""

from advent.drawing.canvas import Canvas, Tone
from advent.year2023.day07 import shape, strength


def types() -> Canvas:
    """The seven types as groups of cards, from one group of five to five of one."""
    names = {
        "88888": "five of a kind",
        "8888K": "four of a kind",
        "888KK": "full house",
        "888K3": "three of a kind",
        "88KK3": "two pair",
        "88K3Q": "one pair",
        "8K3Q6": "high card",
    }
    tones: list[Tone] = ["blue", "orange", "plain", "plain", "plain"]
    canvas = Canvas((22, 34))
    for y, hand in enumerate(sorted(names, key=strength, reverse=True)):
        groups = list(dict.fromkeys(hand))
        for x, card in enumerate(hand):
            canvas.box((x, y - 0.4), (x + 1, y + 0.4), tones[groups.index(card)], card)
        canvas.text((-0.4, y), names[hand], anchor="end")
        canvas.text((5.4, y), shape(hand), anchor="start")
    return canvas.explain({"blue": "first group", "orange": "second group"})
