"""Figures for Monster Messages."""

from advent.drawing.canvas import Canvas
from advent.drawing.samples import sample
from advent.year2020.day19 import Matcher, Positions, parse


def position_rows(text: str, rows: dict[str, Positions], goal: Positions) -> Canvas:
    """Return a text, with a row of dots below it for each set of positions."""
    canvas = Canvas((24, 28))
    for x, letter in enumerate(text):
        canvas.box(
            (x, -1.6), (x + 1, -0.6), "faint" if letter == " " else "plain", letter
        )
        canvas.line([(x, -0.6), (x, len(rows) - 0.6)], "faint")
    for y, (name, positions) in enumerate(rows.items()):
        canvas.text((0, y), name, anchor="end", shift=(-14, 0))
        for x in range(len(text)):
            if positions >> x & 1:
                won = y == len(rows) - 1 and goal >> x & 1
                canvas.dot((x, y), "solid" if won else "blue", radius=7)
    return canvas.explain({"blue": "reached", "solid": "a whole message matched"})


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
    return position_rows(text, rows, matcher.before[" "])


def looping() -> Canvas:
    """Rule 8 ends after one, two or three blocks. Then rule 11 ends in two places."""
    rules, messages = parse(sample(2020, 19))
    rules |= {8: [[42], [42, 8]], 11: [[42, 31], [42, 11, 31]]}
    text = messages[3] + " "
    matcher = Matcher(rules, text)
    rows = {"start": 1, "rule 8": matcher.ends(8, 1), "then 11": matcher.ends(0, 1)}
    return position_rows(text, rows, matcher.before[" "])
