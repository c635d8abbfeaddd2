"""Figures for Pulse Propagation."""

from advent.drawing.canvas import Canvas, Point
from advent.drawing.graphs import graph
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2023.day20 import Circuit, Machine, Pulse, parse

SAMPLE_PLACES: dict[str, Point] = {
    "broadcaster": (3, 0),
    **{bit: (2 - n, 1) for n, bit in enumerate(["a1", "a2", "a4"])},
    **{bit: (3.4 + n, 1) for n, bit in enumerate(["b1", "b2", "b4", "b8"])},
    "ha": (1, 2.3),
    "hb": (4.9, 2.3),
    "ia": (1, 3.3),
    "ib": (4.9, 3.3),
    "gate": (3, 3.3),
    "rx": (3, 4.3),
}


def draw(machine: Machine, places: dict[str, Point], wave: list[Pulse]) -> Canvas:
    """Return the modules that have places, with some pulses on their way."""
    circuit = machine.circuit
    wires = [(a, b) for a in places if a in circuit for b in circuit[a].outputs]
    return graph(
        places,
        [(a, b) for a, b in wires if b in places],
        directed=True,
        labels={name: module.kind + name for name, module in circuit.items()},
        marks={"green": machine.on},
        edge_marks={
            "blue": [(a, b) for a, high, b in wave if not high],
            "orange": [(a, b) for a, high, b in wave if high],
        },
        spacing=(70, 62),
    )


def waves(circuit: Circuit, places: dict[str, Point], press: int) -> Steps:
    """Return a frame for each wave of one press, from the broadcaster's onwards."""
    machine, frames = Machine(circuit), list[Canvas]()
    for _ in range(press - 1):
        machine.press()
    wave = machine.deliver([("button", False, "broadcaster")])
    while any(name in places for _, _, name in wave):
        frame = draw(machine, places, wave)
        frame.title = f"Wave {len(frames) + 1}"
        frames.append(frame.explain({"blue": "low", "orange": "high", "green": "on"}))
        wave = machine.deliver(wave)
    return Steps(frames)


def first_press() -> Steps:
    """The broadcaster turns on two flip-flops, and a conjunction answers each."""
    circuit = parse("broadcaster -> a, b\n%a -> c\n%b -> c\n&c -> out")
    places: dict[str, Point] = {
        "broadcaster": (0, 0),
        "a": (1.6, -0.7),
        "b": (1.6, 0.7),
    }
    steps = waves(circuit, {**places, "c": (2.8, 0), "out": (4.8, 0)}, press=1)
    steps.canvases[-1].text((3.75, -0.35), "high, low")
    return steps


def wiring() -> Canvas:
    """Two chains of flip-flops, each with a hub and an inverter, meet at one gate."""
    return draw(Machine(parse(sample(2023, 20))), SAMPLE_PLACES, [])


def counting() -> Canvas:
    """One chain counts in binary to 4 and the other to 10, and each starts again."""
    machine, presses = Machine(parse(sample(2023, 20))), range(1, 24)
    rows = ["a1", "a2", "a4", "ha", "b1", "b2", "b4", "b8", "hb"]
    on, fired = [], []
    for x in presses:
        lows = {sender for sender, high, _ in machine.press() if not high}
        on += [(x, y) for y, name in enumerate(rows) if name in machine.on]
        fired += [(x, rows.index(hub)) for hub in lows & {"ha", "hb"}]
    canvas = board(presses, range(len(rows)), {"green": on, "blue": fired}, cell=18)
    for y, name in enumerate(rows):
        canvas.text((0, y), name, anchor="end")
    for x in [1, *(x for x, _ in fired)]:
        canvas.text((x, 9.1), x, size=12)
    canvas.line([(0.5, 3.5), (23.5, 3.5)]).text((12, 10.2), "press")
    return canvas.explain({"green": "on after the press", "blue": "sent a low pulse"})


def reset() -> Steps:
    """On the fifth press the hub fills the chain with ones, and a carry clears it."""
    places: dict[str, Point] = {
        "a1": (2, 1),
        "a2": (1, 1),
        "a4": (0, 1),
        "ha": (1, 2.2),
    }
    places |= {"broadcaster": (3.8, 1), "ia": (2.5, 2.2), "gate": (3.8, 2.2)}
    return waves(parse(sample(2023, 20)), places, press=5)
