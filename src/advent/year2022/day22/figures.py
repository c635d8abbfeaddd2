"""Figures for Monkey Map."""

from collections.abc import Callable
from functools import partial
from itertools import product

from advent.drawing.canvas import Canvas, Point, Tone
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2022.day22 import (
    STEPS,
    Notes,
    Pose,
    Vector,
    fold,
    lift,
    parse,
    walk,
    wrap_cube,
    wrap_round,
)


def _board(notes: Notes, title: str = "", cell: int = 28) -> Canvas:
    walls = [tile for tile, symbol in notes.board.items() if symbol == "#"]
    canvas = Canvas(cell, title=title).cells(notes.board).cells(walls, "solid")
    return canvas.explain({"solid": "wall"})


def _axis(vector: Vector) -> str:
    [(name, sign)] = [pair for pair in zip("xyz", vector, strict=True) if pair[1]]
    return ("+" if sign > 0 else "−") + name


def _journey(notes: Notes, wrap: Callable[[Pose], Pose]) -> Steps:
    frames = []
    for end in range(1, len(notes.path) + 1, 2):
        done, distance = notes.path[: end - 1], int(notes.path[end - 1])
        singly = notes._replace(path=[*done, "0", *["1"] * distance])
        poses = list(walk(singly, wrap))[len(done) :]
        turn = {"L": "Turn left and", "R": "Turn right and"}[done[-1]] if done else ""
        title = f"{turn or 'From the start,'} go {distance}"
        canvas = _board(notes, title + ": a wall stops you" * (poses[-1] == poses[-2]))
        canvas.cells({pose[:2] for pose in poses} - {poses[-1][:2]}, "blue")
        canvas.cells([poses[-1][:2]], "orange")
        for x, y, facing in dict.fromkeys(poses):
            dx, dy = (0.35 * part for part in STEPS[facing])
            canvas.line([(x - dx, y - dy), (x + dx, y + dy)], arrow=True)
        frames.append(canvas.explain({"blue": "passed", "orange": "reached"}))
    return Steps(frames)


def flat_walk() -> Steps:
    """A path on a staircase-shaped board, where rows and columns wrap round."""
    notes = parse(sample(2022, 22))
    return _journey(notes, partial(wrap_round, notes.board))


def cube_walk() -> Steps:
    """The same path on the cube. It jumps between edges of the net, and turns."""
    notes = parse(sample(2022, 22))
    return _journey(notes, partial(wrap_cube, fold(notes.board)))


def folded() -> Panels:
    """Three faces of the net, two of them far apart, meet at a corner of the cube."""
    notes = parse(sample(2022, 22))
    cube = fold(notes.board)
    tones: dict[Vector, Tone] = {
        (0, 0, 1): "blue",
        (1, 0, 0): "green",
        (0, -1, 0): "orange",
    }
    net, solid = _board(notes, "The net", 26), Canvas(26, title="The cube")

    def view(x: float, y: float, z: float) -> Point:
        return x - 0.45 * z, y + 0.45 * z

    for x, y in sorted(notes.board):
        right, down, normal = cube.frames[x // 3, y // 3]
        if normal in tones:
            tone: Tone = "solid" if notes.board[x, y] == "#" else tones[normal]
            axes = list(zip(lift(cube, x, y), right, down, strict=True))
            signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
            corners = [view(*(p + u * r + v * d for p, r, d in axes)) for u, v in signs]
            net.cells([(x, y)], tone)
            solid.polygon(corners, tone)
    for name, tile in ("a", (2, 0)), ("b", wrap_cube(cube, (2, 0, 3))[:2]):
        net.text(tile, name, size=20, on="plain")
        solid.text(view(*lift(cube, *tile)), name, size=20, on="plain")
    legend: dict[Tone, str] = {"blue": "front", "green": "side", "orange": "top"}
    return Panels([net, solid.explain(legend)])


def frames() -> Steps:
    """Each face of the net in turn gets its right, its down and its normal."""
    cube = fold(parse(sample(2022, 22)).board)
    known, steps = list(cube.frames.items()), []
    for count, (newest, frame) in enumerate(known, 1):
        right, down, normal = map(_axis, frame)
        canvas = Canvas(104, title=f"right {right}, down {down}, normal {normal}")
        canvas.cells(cube.frames.keys() - {newest}).cells([newest], "blue")
        for (x, y), (across, below, out) in known[:count]:
            tone: Tone = "blue" if (x, y) == newest else "plain"
            left, top = x - 0.26, y - 0.26
            canvas.line([(left, top), (x + 0.14, top)], arrow=True)
            canvas.line([(left, top), (left, y + 0.18)], arrow=True)
            canvas.text((x + 0.3, top), _axis(across), size=18, on=tone)
            canvas.text((left, y + 0.31), _axis(below), size=18, on=tone)
            canvas.dot((left, top), "plain", radius=18)
            canvas.text((left, top), _axis(out), size=18, on="plain")
        steps.append(canvas.explain({"blue": "newest frame"}))
    return Steps(steps)


def edge() -> Canvas:
    """A side view of an edge. A step goes half a tile along h, then half against n."""
    canvas = Canvas(38).box((-4, 0), (0, 4), "faint").text((-2, 2.4), "inside")
    for place in 0, 2, 4:
        canvas.line([(-place, 0), (-place, 0.2)]).line([(0, place), (-0.2, place)])
    canvas.line([(-1, 0), (0, 0), (0, 0.87)], "green", arrow=True)
    canvas.line([(-3, 0), (-3, -1.2)], "blue", arrow=True).text((-3, -1.5), "n")
    canvas.line([(-1, -0.4), (0, -0.4)], "blue", arrow=True).text((-0.5, -0.8), "h")
    canvas.line([(0, 3), (1.2, 3)], "orange", arrow=True)
    canvas.text((1.4, 3), "new normal: h", anchor="start")
    canvas.line([(0.4, 1), (0.4, 2)], "orange", arrow=True)
    canvas.text((0.7, 1.6), "new heading: −n", anchor="start")
    canvas.dot((-1, 0), "blue").text((-1.3, -0.35), "p")
    return canvas.dot((0, 1), "orange").text((0.3, 0.6), "p + h − n", anchor="start")


def seams() -> Canvas:
    """The 14 outer edges of the net form seven pairs, each marked with a letter."""
    notes = parse(sample(2022, 22))
    cube, canvas = fold(notes.board), _board(notes)
    letters = iter("ABCDEFG")
    done = set()
    for (left, top), facing in product(cube.frames, range(4)):
        dx, dy = STEPS[facing]
        if (left + dx, top + dy) in cube.frames or (left, top, facing) in done:
            continue
        letter = next(letters)
        x, y = 3 * left + 1 + dx, 3 * top + 1 + dy
        near = [(x + k * abs(dy), y + k * abs(dx), facing) for k in (-1, 1)]
        far = [(a, b, (f + 2) % 4) for a, b, f in (wrap_cube(cube, p) for p in near)]
        done.add((far[0][0] // 3, far[0][1] // 3, far[0][2]))
        for (x0, y0, side), (x1, y1, _) in near, far:
            ox, oy = (0.5 * part for part in STEPS[side])
            canvas.line([(x0 + ox, y0 + oy), (x1 + ox, y1 + oy)], "blue", arrow=True)
            canvas.text(((x0 + x1) / 2 + 2 * ox, (y0 + y1) / 2 + 2 * oy), letter)
    return canvas
