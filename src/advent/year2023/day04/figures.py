"""Figures for Scratchcards."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2023.day04 import count_copies, parse


def handing_on() -> Steps:
    """Six counts start at 1, and become 1, 2, 4, 8, 5 and 6 as each card pays out."""
    matches = parse(sample(2023, 4))
    frames: list[Canvas] = []
    for card, count in enumerate(matches):
        copies = count_copies(matches[: card + 1] + [0] * (len(matches) - card - 1))
        prizes = [(x, 1) for x in range(card + 1, card + count + 1)]
        canvas = grid(
            [matches, copies],
            {"blue": [(card, 0), (card, 1)], "orange": prizes},
            cell=38,
        )
        for y, name in enumerate(("card", "matches", "copies"), -1):
            canvas.text((-0.7, y), name, anchor="end")
        for x in range(len(matches)):
            canvas.text((x, -1), x + 1)
        for x, _ in prizes:
            canvas.text((x, 1.85), f"+{copies[card]}")
        outcome = (
            f"adds {copies[card]} to the next {count}" if count else "wins nothing"
        )
        canvas.title = f"Card {card + 1} {outcome}"
        frames.append(canvas.explain({"blue": "this card", "orange": "its prizes"}))
    return Steps(frames)
