"""Figures for Lobby."""

from advent.drawing.grids import grid
from advent.drawing.layouts import Steps
from advent.year2025.day03 import choose


def picking() -> Steps:
    """A window slides along 472735261492, and picks 7, 7, 6, 9 and 2 in turn."""
    bank, count = "472735261492", 5
    places = list(choose(bank, count))
    frames = []
    for step, place in enumerate(places):
        start = places[step - 1] + 1 if step else 0
        window = range(start, len(bank) - (count - 1 - step))
        digits = "".join(bank[x] for x in places[: step + 1])
        frame = grid(
            [bank],
            {
                "solid": [(x, 0) for x in places[:step]],
                "blue": [(x, 0) for x in window],
                "orange": [(place, 0)],
            },
            cell=28,
            title=f"Pick {step + 1} of {count}: {digits}",
        )
        frame.explain({"solid": "picked earlier", "blue": "window"})
        frames.append(frame.explain({"orange": "its leftmost maximum"}))
    return Steps(frames)
