"""Figures for Pipe Maze."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2023.day10 import STEPS, TURNS, enclosed, parse, part1


def pipes() -> Canvas:
    """The sample's pipes. One closed loop runs through S, and the others are scraps."""
    maze = parse(sample(2023, 10))
    rows, loop = maze.rows, list(maze.loop)
    canvas = board(range(len(rows[0])), range(len(rows)), cell=34)
    for x, y in sorted(find_points(rows, "|-LJ7F") - set(loop)):
        openings = (STEPS[heading] for heading in TURNS[rows[y][x]].values())
        one, other = ((x + dx / 2, y + dy / 2) for dx, dy in openings)
        canvas.line([one, (x, y), other], "plain")
    canvas.line([*loop, loop[0]], "blue").dot(loop[0], "blue", "S", 13)
    canvas.dot(loop[part1(maze)], "orange", part1(maze), 13)
    return canvas.explain({"blue": "the loop", "orange": "the farthest tile"})


def outline() -> Canvas:
    """The loop as a line round 11 tiles. A pocket of four tiles is outside it."""
    maze = parse(sample(2023, 10))
    loop, inside = list(maze.loop), set(enclosed(maze))
    canvas = Canvas(32).polygon(loop, "faint").line([*loop, loop[0]], "blue")
    for y, row in enumerate(maze.rows):
        for x in range(len(row)):
            if (x, y) in inside:
                canvas.dot((x, y), "green", radius=7)
            elif (x, y) not in loop:
                canvas.dot((x, y), "solid", radius=2)
    return canvas.explain({"blue": "the loop", "green": "inside", "solid": "outside"})


def scans() -> Steps:
    """A line runs just above the centres of a row, and crosses the loop in places."""
    maze, frames = parse(sample(2023, 10)), []
    for y in range(1, 5):
        canvas = outline().line([(-0.5, y - 0.3), (11.5, y - 0.3)], arrow=True)
        met = sorted(x for (x, v), p in maze.loop.items() if v == y and p in "|LJ")
        for x in met:
            canvas.dot((x, y - 0.3), "orange", radius=5)
        canvas.title = f"Row {y} crosses at " + " ".join(maze.loop[x, y] for x in met)
        frames.append(canvas.explain({"orange": "crossing"}))
    return Steps(frames)
