"""Figures for the guide to whole arrays."""

from advent.drawing.canvas import Canvas


def slices() -> Canvas:
    """Three slices of a list, lined up so that each column holds three neighbours."""
    a = [3, 1, 4, 1, 5, 9]
    canvas = Canvas((36, 36))
    for y, name in enumerate(("a[:-2]", "a[1:-1]", "a[2:]")):
        canvas.text((-2.8, y), name, anchor="end")
        for index, value in enumerate(a):
            x = index - y
            corners = (x - 0.5, y - 0.42), (x + 0.5, y + 0.42)
            canvas.box(*corners, "blue" if 0 <= x < len(a) - 2 else "plain", value)
    canvas.text((-2.8, 3.1), "sum", anchor="end")
    for x in range(len(a) - 2):
        canvas.box((x - 0.5, 2.68), (x + 0.5, 3.52), "solid", sum(a[x : x + 3]))
    return canvas.explain({"blue": "in the slice"})
