"""Figures for 1202 Program Alarm."""

from advent.drawing.layouts import Steps
from advent.year2019.intcode import ADD, HALT, Machine
from advent.year2019.memory_figures import listing, single_step


def running() -> Steps:
    """An addition writes the opcode of the next instruction, which makes 42."""
    machine = Machine([1, 11, 11, 4, 0, 9, 10, 0, 99, 6, 7, 1])
    memory, breaks, frames = machine.memory, (0, 4, 8, 9, 12), []
    while memory[at := machine.pointer] != HALT:
        opcode, a, b, c = memory[at : at + 4]
        title = f"{'Add' if opcode == ADD else 'Multiply'} cells {a} and {b}"
        before = listing(
            memory, breaks, {"blue": range(at, at + 4), "green": (a, b)}, title
        )
        single_step(machine)
        title = f"Store {memory[c]} in cell {c}"
        frames += [before, listing(memory, breaks, {"orange": [c]}, title)]
    last = listing(memory, breaks, {"blue": [at]}, "Halt")
    last.explain({"blue": "instruction", "green": "read", "orange": "written"})
    return Steps([*frames, last])
