"""The value of each gate, and each swap with the gates that it concerns."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2024.day24 import Circuit, best_swaps, simulate


def written(circuit: Circuit, wire: str) -> str:
    """Return the gate that drives a wire, in the form of the input."""
    operation, a, b = circuit.wiring[wire]
    return f"{a} {operation} {b} -> {wire}"


def show_part1(circuit: Circuit) -> Iterator[Step]:
    """Yield each gate's value, in the alphabetical order of their wires."""
    values = simulate(circuit)
    for wire in sorted(circuit.wiring):
        yield Step(written(circuit, wire), {"value": values[wire]})


def show_part2(circuit: Circuit, *, swaps: int) -> Iterator[Step]:
    """Yield each swap, from the lowest bit up."""
    for a, b, sound in best_swaps(circuit, swaps):
        gates = f"{written(circuit, a)}\n{written(circuit, b)}"
        yield Step(f"Swap {a} and {b}", {"sound bits after it": sound}, text=gates)
    yield Step("Repaired", text="Every bit is now wired as in an adder.")
