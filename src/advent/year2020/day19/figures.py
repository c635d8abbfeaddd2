"""Figures for Monster Messages."""

from collections.abc import Iterable

from advent.drawing.canvas import Canvas
from advent.drawing.samples import sample
from advent.toolkit.bits import members
from advent.year2020.day19 import LOOPS, ends, parse
from advent.year2020.day19.fast import Matcher


def position_rows(text: str, rows: dict[str, Iterable[int]]) -> Canvas:
    """Return messages that end in spaces, with a row of dots for each set."""
    canvas = Canvas((22, 28))
    for x, letter in enumerate(text):
        if letter != " ":
            canvas.box((x, -1.6), (x + 1, -0.6), "plain", letter)
        canvas.line([(x, -0.6), (x, len(rows) - 0.6)], "faint")
    for y, (name, positions) in enumerate(rows.items()):
        canvas.text((0, y), name, anchor="end", shift=(-14, 0))
        for x in sorted(positions):
            if x < len(text):
                won = y == len(rows) - 1 and text[x] == " "
                canvas.dot((x, y), "solid" if won else "blue", radius=7)
    return canvas.explain({"blue": "reached", "solid": "a whole message matched"})


def looping() -> Canvas:
    """Rule 8 ends after one, two or three blocks. Then rule 11 ends in two places."""
    rules, messages = parse(sample(2020, 19))
    rules, message = rules | LOOPS, messages[3]
    eight, zero = (ends(rules, number, message, {0}) for number in (8, 0))
    return position_rows(
        message + " ", {"start": [0], "rule 8": eight, "then 11": zero}
    )


def together() -> Canvas:
    """Dots advance through four messages. Those in ab and aab reach the end."""
    rules, messages = parse('0: 1 3\n1: 2 | 2 2\n2: "a"\n3: "b"\n\nab\nba\naab\nabb')
    text = " ".join(messages) + " "
    matcher = Matcher(rules, text)
    starts = matcher.before[" "] << 1 | 1
    rows = {
        "starts": starts,
        "rule 1": matcher.ends(1, starts),
        "then 3": matcher.ends(0, starts),
    }
    return position_rows(text, {name: members(bits) for name, bits in rows.items()})
