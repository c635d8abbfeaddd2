"""An Intcode memory as rows of cells, for the figures that step through a program."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.layouts import Steps
from advent.toolkit.errors import InputError
from advent.year2019.intcode import Machine


def single_step(machine: Machine) -> list[int]:
    """Return the outputs of one instruction, run by leaving the machine no more."""
    outputs: list[int] = []
    machine.last_step = machine.steps + 1
    with suppress(InputError):
        machine.execute(outputs)
    return outputs


def listing(
    memory: Sequence[int],
    breaks: Sequence[int],
    marks: Mapping[Tone, Iterable[int]],
    title: str,
) -> Canvas:
    """Return a row of cells between each two breaks, with the addresses above them."""
    canvas = Canvas((58, 50), title=title)
    tones = {address: tone for tone, some in marks.items() for address in some}
    for y, (start, end) in enumerate(pairwise(breaks)):
        for x, address in enumerate(range(start, end)):
            tone = tones.get(address, "plain")
            canvas.box((x, y), (x + 1, y + 0.58), tone, memory[address])
            canvas.text((x + 0.5, y), address, shift=(0, -8), size=11)
    return canvas


def step_through(
    machine: Machine,
    actions: Mapping[int, str],
    watched: Callable[[], int],
    name: str,
) -> Steps:
    """Return a frame after each instruction, with one named cell picked out.

    `actions` says what each instruction does, by address. The last must be a halt.
    """
    breaks = [*actions, max(actions) + 1, len(machine.memory)]
    ends = dict(pairwise(breaks))
    frames, outputs = [], list[int]()
    while not machine.halted:
        at = machine.pointer
        outputs += single_step(machine)
        frame = listing(
            machine.memory,
            breaks,
            {"blue": range(at, ends[at]), "orange": [watched()]},
            f"{actions[at]}. Outputs so far: {outputs}",
        )
        frames.append(frame.explain({"blue": "just executed", "orange": name}))
    return Steps(frames)
