"""Figures for Treetop Tree House."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import grid
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2022.day08 import is_visible, parse, trees
from advent.year2022.day08.fast import viewing_distances, visible_from_start

LINE = (3, 7, 2, 5, 1, 3, 5, 8)


def sight_lines() -> Canvas:
    """In a forest of 5 by 5, a tree of height 5 is hidden only from the left."""
    forest, (x, y) = parse(sample(2022, 8)), (3, 1)
    height, lines = list(trees(forest))[y * len(forest[0]) + x]
    marks: dict[Tone, list[tuple[int, int]]] = {"solid": [(x, y)]}
    for (dx, dy), line in zip([(-1, 0), (1, 0), (0, -1), (0, 1)], lines, strict=True):
        tone: Tone = "blue" if is_visible(height, [line]) else "orange"
        cells = [(x + n * dx, y + n * dy) for n in range(1, len(line) + 1)]
        marks.setdefault(tone, []).extend(cells)
    canvas = grid(forest, marks, cell=36)
    return canvas.explain({"solid": "our tree", "blue": "clear", "orange": "blocked"})


def bars(tones: dict[int, Tone], title: str = "") -> Canvas:
    """Return the line of trees as bars, with each one's height under it."""
    canvas = Canvas((40, -18), title=title)
    for x, height in enumerate(LINE):
        canvas.box((x - 0.3, 0), (x + 0.3, height), tones.get(x, "plain"))
        canvas.text((x, -0.8), height)
    return canvas


def skyline() -> Canvas:
    """Of the heights 3, 7, 2, 5, 1, 3, 5, 8, only 3, 7 and 8 show from the left."""
    seen = [x for x, shows in enumerate(visible_from_start(LINE)) if shows]
    canvas = bars(dict.fromkeys(seen, "blue"))
    for x, until in zip(seen, [*seen[1:], len(LINE)], strict=True):
        canvas.line([(x + 0.3, LINE[x]), (until - 0.3, LINE[x])])
    return canvas.explain({"blue": "visible from the left"})


def blockers() -> Steps:
    """Each tree in turn looks left, over the shorter trees, to one on the stack."""
    frames = []
    for x, distance in enumerate(viewing_distances(LINE)):
        stack = [i for i in range(x) if LINE[i] == max(LINE[i:x])]
        tones: dict[int, Tone] = {
            i: "orange" if LINE[i] < LINE[x] else "blue" for i in stack
        }
        title = f"Height {LINE[x]}: viewing distance {distance}"
        canvas = bars(tones | {x: "solid"}, title)
        if distance:
            eye = LINE[x] - 0.3
            canvas.line([(x - 0.3, eye), (x - distance + 0.3, eye)], arrow=True)
        canvas.explain(
            {"solid": "looking", "blue": "stays stacked", "orange": "popped"}
        )
        frames.append(canvas)
    return Steps(frames)
