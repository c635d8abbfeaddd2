"""Figures for Crossed Wires."""

from advent.drawing.canvas import Canvas, Point
from advent.drawing.graphs import graph
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2024.day24 import Wiring, gate, parse
from advent.year2024.day24.fast import adder, first_fault, repairs, swapped

BIT_ONE: dict[str, Point] = {
    "x01": (0, 0),
    "y01": (1, 0),
    "g01": (0, 1),
    "p01": (1, 1),
    "c01": (2, 1),
    "t01": (1.1, 2),
    "z01": (2, 2),
    "c02": (0, 3),
}


def draw_bit(wiring: Wiring, moved: list[str], title: str) -> Canvas:
    """Return the five gates of bit 1, with two of their outputs perhaps exchanged."""
    gates = {wire: wiring[wire] for wire in ("p01", "g01", "z01", "t01", "c02")}
    place_of = dict(zip(moved, moved[::-1], strict=True))
    return graph(
        {wire: BIT_ONE[place_of.get(wire, wire)] for wire in BIT_ONE},
        [(source, wire) for wire, (_, *inputs) in gates.items() for source in inputs],
        directed=True,
        labels={w: f"{gates[w][0]} {w[0]}" if w in gates else w[0] for w in BIT_ONE}
        | {"c02": "OR c′"},
        marks={"blue": BIT_ONE.keys() - gates.keys(), "orange": moved},
        spacing=(92, 74),
        title=title,
    ).explain({"blue": "comes in"})


def full_adder() -> Canvas:
    """Five gates turn the bits x and y and a carry into a sum bit and a new carry."""
    return draw_bit(adder(3), [], "")


def crossed() -> Panels:
    """One bit of the adder as it should be, and with the outputs p and g exchanged."""
    plan = adder(3)
    outputs = swapped({source: wire for wire, source in plan.items()}, [("p01", "g01")])
    broken = {wire: source for source, wire in outputs.items()}
    faulty = draw_bit(broken, ["p01", "g01"], "Swapped")
    return Panels([draw_bit(plan, [], "Sound"), faulty.explain({"orange": "traded"})])


def matching() -> Steps:
    """A table of the plan's wires fills with the sample's names, one swap at a time."""
    plan = adder(6)
    outputs = {source: wire for wire, source in parse(sample(2024, 24)).wiring.items()}
    [swaps] = repairs(plan, outputs, 4)
    frames = []
    for done in range(len(swaps) + 1):
        trial = swapped(outputs, swaps[:done])
        fault = first_fault(plan, trial)
        title = "The whole plan matches"
        if fault:
            operation, a, b = fault.wanted
            found = f"drives {trial[fault.wanted]}" if fault.wanted in trial else ""
            title = f"{a} {operation} {b} {found or 'is missing'}: "
            title += "swap {} and {}".format(*swaps[done])
        canvas = Canvas((56, 32), title=title)
        names: dict[str, str] = {}
        reached = list(plan).index(fault.role) if fault else len(plan)
        for index, (role, (operation, a, b)) in enumerate(plan.items()):
            is_carry = role[0] == "c" or role == "z06"
            x, y = int(role[1:]) - is_carry, 4 if is_carry else "pgzt".index(role[0])
            cell = (x, y), (x + 0.9, y + 0.85)
            if index < reached:
                names[role] = trial[gate(operation, names.get(a, a), names.get(b, b))]
                moved = any(names[role] in swap for swap in swaps[:done])
                canvas.box(*cell, "green" if moved else "blue", names[role])
            else:
                canvas.box(*cell, "orange" if index == reached else "plain")
        for y, letter in enumerate(["p", "g", "z", "t", "c′"]):
            canvas.text((-0.3, y + 0.42), letter)
        for x in range(6):
            canvas.text((x + 0.45, -0.4), f"bit {x}")
        canvas.explain({"blue": "matched", "green": "swapped", "orange": "fault"})
        frames.append(canvas)
    return Steps(frames)
