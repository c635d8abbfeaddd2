"""Figures for Pulse Propagation."""

from itertools import islice

from advent.drawing.canvas import Canvas, Point
from advent.drawing.graphs import graph
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2023.day20 import Circuit, Pulse, parse, presses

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


def switched_on(circuit: Circuit, pulses: list[Pulse]) -> list[str]:
    """Return the flip-flops whose latest pulse among these was high."""
    latest = {sender: high for sender, high, _ in pulses}
    return [name for name, high in latest.items() if high and circuit[name][0] == "%"]


def draw(
    circuit: Circuit, places: dict[str, Point], wave: list[Pulse], on: list[str]
) -> Canvas:
    """Return the modules that have places, with some pulses on their way."""
    wires = [(a, b) for a in places if a in circuit for b in circuit[a][1]]
    return graph(
        places,
        [(a, b) for a, b in wires if b in places],
        directed=True,
        labels={name: kind + name for name, (kind, _) in circuit.items()},
        marks={"green": on},
        edge_marks={
            "blue": [(a, b) for a, high, b in wave if not high],
            "orange": [(a, b) for a, high, b in wave if high],
        },
        spacing=(60, 62),
    )


def waves(circuit: Circuit, places: dict[str, Point], press: int) -> Steps:
    """Return a frame for each wave of one press, from the broadcaster's onwards."""
    *earlier, pulses = islice(presses(circuit), press)
    history, frames = [pulse for some in earlier for pulse in some], list[Canvas]()
    start, stop = 0, 1
    while True:
        replies = 0
        for _, high, name in pulses[start:stop]:
            kind, outputs = circuit.get(name, ("", ()))
            replies += 0 if kind == "%" and high else len(outputs)
        start, stop = stop, stop + replies
        wave = pulses[start:stop]
        if not any(name in places for _, _, name in wave):
            break
        frame = draw(
            circuit, places, wave, switched_on(circuit, history + pulses[:stop])
        )
        frame.title = f"Wave {len(frames) + 1}"
        frames.append(frame.explain({"blue": "low", "orange": "high", "green": "on"}))
    return Steps(frames)


def first_press() -> Steps:
    """The broadcaster turns on two flip-flops, and a conjunction answers each."""
    circuit = parse("broadcaster -> a, b\n%a -> c\n%b -> c\n&c -> out")
    places: dict[str, Point] = {
        "broadcaster": (0, 0),
        "a": (1.9, -0.7),
        "b": (1.9, 0.7),
    }
    steps = waves(circuit, {**places, "c": (3.1, 0), "out": (5.5, 0)}, press=1)
    steps.canvases[-1].text((4.25, -0.35), "high, low")
    return steps


def wiring() -> Canvas:
    """Two chains of flip-flops, each with a hub and an inverter, meet at one gate."""
    return draw(parse(sample(2023, 20)), SAMPLE_PLACES, [], [])


def counting() -> Canvas:
    """One chain counts in binary to 4 and the other to 10, and each starts again."""
    circuit, numbers = parse(sample(2023, 20)), range(1, 23)
    rows = ["a1", "a2", "a4", "ha", "b1", "b2", "b4", "b8", "hb"]
    on, fired, history = [], [], []
    for x, pulses in zip(numbers, presses(circuit), strict=False):
        history += pulses
        lit = switched_on(circuit, history)
        lows = {sender for sender, high, _ in pulses if not high}
        on += [(x, y) for y, name in enumerate(rows) if name in lit]
        fired += [(x, rows.index(hub)) for hub in lows & {"ha", "hb"}]
    canvas = board(numbers, range(len(rows)), {"green": on, "blue": fired}, cell=17)
    for y, name in enumerate(rows):
        canvas.text((0, y), name, anchor="end")
    for x in 1, 5, 11, 15, 22:
        canvas.text((x, 9.1), x)
    canvas.line([(0.5, 3.5), (22.5, 3.5)]).text((12, 10.2), "press")
    return canvas.explain({"green": "on after the press", "blue": "sent a low pulse"})


def reset() -> Steps:
    """On the fifth press the hub fills the chain with ones, and a carry clears it."""
    places: dict[str, Point] = {
        "a1": (2, 1),
        "a2": (1, 1),
        "a4": (0, 1),
        "ha": (1, 2.2),
    }
    places |= {"broadcaster": (4, 1), "ia": (2.5, 2.2), "gate": (4, 2.2)}
    return waves(parse(sample(2023, 20)), places, press=5)
