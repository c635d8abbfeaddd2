"""Figures for Sensor Boost."""

from advent.drawing.layouts import Steps
from advent.year2019.intcode import Machine
from advent.year2019.memory_figures import step_through


def walking() -> Steps:
    """The base moves along a list, so one output instruction writes each item."""
    machine = Machine([109, 10, 204, 0, 109, 1, 1205, 0, 2, 99, 7, 8, 0])
    actions = {0: "Base to 10", 2: "Write", 4: "Base up by 1", 6: "Test", 9: "Halt"}
    return step_through(machine, actions, lambda: machine.base, "cell at the base")
