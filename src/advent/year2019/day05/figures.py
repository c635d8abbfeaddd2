"""Figures for Sunny with a Chance of Asteroids."""

from advent.drawing.layouts import Panels, Steps
from advent.year2019.intcode import DECODED, IMMEDIATE, Machine
from advent.year2019.memory_figures import listing, step_through


def modes() -> Panels:
    """One addition, with three choices of modes, reads different cells."""
    panels = []
    for instruction in 1, 101, 1101:
        machine = Machine([instruction, 5, 6, 7, 99, 20, 30, 0])
        memory = machine.memory
        a, b = (
            n if DECODED[instruction][n] == IMMEDIATE else memory[n] for n in (1, 2)
        )
        machine.run()
        title = f"{instruction}: {memory[a]} + {memory[b]}"
        panel = listing(memory, (0, 4, 8), {"green": (a, b), "orange": [7]}, title)
        panels.append(panel.explain({"green": "read", "orange": "written"}))
    return Panels(panels)


def countdown() -> Steps:
    """A jump sends the pointer back to an output, until a counter reaches zero."""
    machine = Machine([3, 12, 4, 12, 1001, 12, -1, 12, 1005, 12, 2, 99, 0])
    machine.inputs.append(2)
    actions = {0: "Read", 2: "Write", 4: "Subtract 1", 8: "Test", 11: "Halt"}
    return step_through(machine, actions, lambda: 12, "counter")
