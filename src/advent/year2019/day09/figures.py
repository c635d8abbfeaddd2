"""Figures for Sensor Boost."""

from itertools import pairwise

from advent.drawing.layouts import Steps
from advent.year2019.computer import Computer
from advent.year2019.memory_figures import listing


def walking() -> Steps:
    """The base moves along a list, so one output instruction writes each item."""
    program, first_item = [109, 10, 204, 0, 109, 1, 1205, 0, 2, 99, 7, 8, 0], 10
    actions = {0: "Base to 10", 2: "Output", 4: "Base up by 1", 6: "Test", 9: "Halt"}
    breaks = [*actions, first_item, len(program)]
    computer, ends, frames = Computer(program), dict(pairwise(breaks)), []
    while not computer.halted:
        at = computer.pointer
        computer.step()
        title = f"{actions[at]}. Outputs so far: {computer.outputs}"
        frame = listing(program, breaks, {"blue": range(at, ends[at])}, title)
        x, y = computer.base - first_item + 0.5, len(actions)
        frame.line([(x, y + 1.1), (x, y + 0.62)], arrow=True).text((x, y + 1.3), "base")
        frames.append(frame.explain({"blue": "just executed"}))
    return Steps(frames)
