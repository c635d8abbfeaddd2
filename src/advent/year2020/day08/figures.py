"""Figures for Handheld Halting."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2020.day08 import OPPOSITE, Program, parse, run, swapped
from advent.year2020.day08.fast import exits, repairs


def listing(program: Program, tones: dict[int, Tone]) -> Canvas:
    """Return a program with its forward jumps on the right, the others on the left."""
    canvas = Canvas((16, 30))
    names = [f"{operation} {argument:+}" for operation, argument in program]
    for y, name in enumerate([*names, "end"] if len(program) in tones else names):
        canvas.box((-4, y - 0.5), (4, y + 0.5))
        canvas.box((2.4, y - 0.5), (4, y + 0.5), tones.get(y, "plain"))
        canvas.text((-3.5, y), f"{y}  {name}", anchor="start", on="plain")
    for y, (operation, argument) in enumerate(program):
        if operation == "jmp":
            edge = 4 if argument > 0 else -4
            lane, to = edge * 1.2 + argument, y + argument
            corners = [(edge, y + 0.15), (lane, y + 0.15), (lane, to - 0.15)]
            canvas.line([*corners, (edge, to - 0.15)], arrow=True)
    return canvas


def loop() -> Canvas:
    """A run visits positions 0, 1, 4, 5 and 6, and then jumps back to 1."""
    program = parse(sample(2020, 8))
    _, _, visited = run(program)
    return listing(program, dict.fromkeys(visited, "orange")).explain({"orange": "run"})


def repair() -> Steps:
    """Positions 3 and 8 lead to the end. Of three swaps, that at 5 lands on one."""
    program = parse(sample(2020, 8))
    (_, _, visited), results = run(program), repairs(program)
    tones: dict[int, Tone] = dict.fromkeys(visited, "orange")
    tones.update(dict.fromkeys(exits(program), "blue"))
    frames = [listing(program, tones)]
    frames[0].title = "The program as it stands"
    for y in (y for y in visited if program[y][0] in OPPOSITE):
        operation, argument = (changed := swapped(program, y))[y]
        landing = y + (argument if operation == "jmp" else 1)
        frame = listing(changed, tones | {y: "solid"})
        verdict = "which leads to the end" if y in results else "which loops"
        frame.title = f"A swap at {y} goes on to {landing}, {verdict}"
        frames.append(frame)
    frames[0].explain({"orange": "run", "blue": "leads to the end", "solid": "swapped"})
    return Steps(frames)
