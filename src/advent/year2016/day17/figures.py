"""Figures for Two Steps Forward."""

from hashlib import md5

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import tree
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import Point
from advent.year2016.day17 import VAULT, doors, parse, part1, paths_to_vault


def exits(passcode: bytes, path: str, room: Point) -> dict[str, Point]:
    """Return the paths that are one move longer, and the rooms where they end."""
    digest = md5(passcode + path.encode()).hexdigest()
    ways = [] if room == VAULT else doors(*room)
    return {path + move.decode(): to for n, move, to in ways if digest[n] >= "b"}


def walk() -> Steps:
    """A walker goes down, up and down again, and then winds across to the vault."""
    passcode = parse(sample(2016, 17))
    route, room, frames = part1(passcode), (0, 0), []
    for moves in range(len(route) + 1):
        path = route[:moves]
        digits = md5(passcode + path.encode()).hexdigest()[:4]
        title = f"After {path}" if path else "At the start"
        title += ", the vault" if room == VAULT else f", the hash begins {digits}"
        canvas = board(
            range(4), range(4), {"green": [VAULT], "blue": [room]}, cell=48, title=title
        )
        ways = exits(passcode, path, room)
        for beyond in ways.values():
            canvas.line([room, beyond], arrow=True)
        frames.append(canvas.explain({"blue": "you", "green": "the vault"}))
        room = ways.get(route[: moves + 1], room)
    return Steps(frames)


def every_path() -> Canvas:
    """A thin tree of nineteen paths reaches the vault after eight and ten moves."""
    passcode = parse(sample(2016, 17))
    todo, children = [("", (0, 0))], {}
    for path, room in todo:
        ways = exits(passcode, path, room)
        children[path] = list(ways)
        todo += ways.items()
    arrivals = [path.decode() for path in paths_to_vault(passcode)]
    labels = {path: path[-1:] or "start" for path in children}
    canvas = tree(
        "", children, labels=labels, marks={"green": arrivals}, spacing=(56, 44)
    )
    return canvas.explain({"green": "in the vault"})
