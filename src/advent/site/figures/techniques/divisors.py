"""Figures for the guide to divisors and sieves."""

from advent.drawing.canvas import Canvas, Tone


def pairs() -> Canvas:
    """The nine divisors of 36 in a row, joined in nested pairs around the 6."""
    number = 36
    divisors = [d for d in range(1, number + 1) if number % d == 0]
    canvas = Canvas((44, 26))
    for x, divisor in enumerate(divisors):
        partner = divisors.index(number // divisor)
        if x < partner:
            top = (x - partner) / 2 - 0.4
            canvas.line([(x, -0.6), (x, top), (partner, top), (partner, -0.6)], "plain")
            label = f"{divisor} × {number // divisor}"
            canvas.text(((x + partner) / 2, top), label, shift=(0, -10))
        tone: Tone = "blue" if x <= partner else "orange"
        canvas.dot((x, 0), tone, divisor, radius=15)
    return canvas.explain({"blue": "found by trial", "orange": "found as a partner"})
