"""Figures for Internet Protocol Version 7."""

from advent.drawing.canvas import Canvas, Tone
from advent.year2016.day07 import ABA, ABBA, parse


def sorting() -> Canvas:
    """An address is sorted into the text outside its brackets and the text inside."""
    line = "no[a]on[by]effe"
    [address] = parse(line)
    canvas = Canvas((21, 26)).text((-0.5, 0), "line", anchor="end")
    for x, symbol in enumerate(line):
        inside = line.count("[", 0, x) > line.count("]", 0, x)
        tone: Tone = "plain" if inside or symbol in "[]" else "blue"
        canvas.box((x, -0.5), (x + 1, 0.5), tone, symbol)
    for y, name, text in (
        (1.7, "outside", address.outside),
        (4, "inside", address.inside),
    ):
        canvas.text((-0.5, y), name, anchor="end")
        for x, symbol in enumerate(text):
            tone = "plain" if symbol == " " or name == "inside" else "blue"
            canvas.box((x, y - 0.5), (x + 1, y + 0.5), tone, symbol)
        for found in ABBA.finditer(text):
            canvas.line([(x, y + 0.7) for x in found.span()])
            canvas.text((sum(found.span()) / 2, y + 1.15), "ABBA")
    return canvas


def overlapping() -> Canvas:
    """Under the word banana are ana, nan and ana, each one letter further along."""
    word, resume = "banana", 0
    canvas = Canvas(30)
    for x, letter in enumerate(word):
        canvas.box((x, 0), (x + 1, 1), "plain", letter)
    for row, found in enumerate(ABA.finditer(word), 1):
        start, y = found.start(), row * 1.2
        tone: Tone = "orange"
        if start >= resume:
            tone, resume = "blue", start + 3
        for x in range(start, start + 3):
            canvas.box((x, y), (x + 1, y + 1), tone, word[x])
    return canvas.explain({"blue": "found", "orange": "missed"})
