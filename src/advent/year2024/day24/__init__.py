r"""Evaluate a circuit by recursion, and repair it as an adder from bit 0 upwards.

Part one finds a wire's value from those of its gate's two inputs, and remembers it.

In a ripple-carry adder, bit $i$ has the gates

$$
\begin{aligned}
p_i &= x_i \oplus y_i & g_i &= x_i \land y_i \\
z_i &= p_i \oplus c_i & t_i &= p_i \land c_i \\
c_{i+1} &= g_i \lor t_i.
\end{aligned}
$$

A swap leaves every gate's inputs alone, so part two looks those gates up by their
inputs, and counts the result bits that are sound. It tries every swap, keeps the one
that gives the highest count, and repeats. A circuit that ends with every bit sound adds
every $x$ and $y$.

**Assumes** that design, and that the lowest fault can always be cured by one swap.

**Cost.** $O(n)$ for part one on $n$ gates, and $O(n^3)$ for each swap of part two.
"""

import operator
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from advent.toolkit.errors import InputError

Gate = tuple[str, str, str]  # the operation, then its inputs in alphabetical order
Wiring = dict[str, Gate]  # the gate that drives each wire
Outputs = dict[Gate, str]  # the wire that each gate drives

OPERATIONS = {"AND": operator.and_, "OR": operator.or_, "XOR": operator.xor}


class Circuit(NamedTuple):
    """The wires whose values are given, and the gates that drive the others."""

    given: dict[str, int]
    wiring: Wiring


def gate(operation: str, a: str, b: str) -> Gate:
    """Return a gate in a form that ignores the order of its inputs."""
    return (operation, a, b) if a < b else (operation, b, a)


def parse(text: str) -> Circuit:
    """Return the starting values and the gates."""
    values, gates = text.split("\n\n")
    given, wiring = {}, {}
    for line in values.splitlines():
        wire, bit = line.split(": ")
        given[wire] = int(bit)
    for line in gates.splitlines():
        a, operation, b, _, wire = line.split()
        wiring[wire] = gate(operation, a, b)
    return Circuit(given, wiring)


def simulate(circuit: Circuit) -> dict[str, int]:
    """Return the value of every wire."""
    values = dict(circuit.given)

    def value_of(wire: str) -> int:
        if wire not in values:
            operation, a, b = circuit.wiring[wire]
            values[wire] = OPERATIONS[operation](value_of(a), value_of(b))
        return values[wire]

    for wire in circuit.wiring:
        value_of(wire)
    return values


def part1(circuit: Circuit) -> int:
    """Return the number that appears on the z wires."""
    values = simulate(circuit)
    wires = sorted(wire for wire in values if wire.startswith("z"))
    return sum(values[wire] << bit for bit, wire in enumerate(wires))


def sound_bits(outputs: Outputs, width: int) -> int:
    """Return how many z wires, from z00 up, are wired as they are in an adder."""

    def find(operation: str, a: str, b: str) -> str:
        return outputs.get(gate(operation, a, b), "missing")

    if find("XOR", "x00", "y00") != "z00":
        return 0
    carry = find("AND", "x00", "y00")
    for bit in range(1, width):
        x, y, z = f"x{bit:02}", f"y{bit:02}", f"z{bit:02}"
        p, g = find("XOR", x, y), find("AND", x, y)
        if find("XOR", p, carry) != z:
            return bit
        carry = find("OR", g, find("AND", p, carry))
    return width + 1 if carry == f"z{width:02}" else width


def exchange(outputs: Outputs, a: Gate, b: Gate) -> Outputs:
    """Return a copy of a circuit in which two gates have traded outputs."""
    return outputs | {a: outputs[b], b: outputs[a]}


def best_swaps(circuit: Circuit, swaps: int) -> Iterator[tuple[str, str, int]]:
    """Yield the two wires of each swap that helps most, and the sound bits after it."""
    outputs = {source: wire for wire, source in circuit.wiring.items()}
    width, unmoved = len(circuit.given) // 2, list(outputs)
    for _ in range(swaps):
        scores = {
            (a, b): sound_bits(exchange(outputs, a, b), width)
            for a, b in combinations(unmoved, 2)
        }
        sound = max(scores.values(), default=0)
        if sound <= sound_bits(outputs, width):
            raise InputError("no further swap makes more bits of the adder sound")
        a, b = max(scores, key=lambda pair: scores[pair])
        yield outputs[a], outputs[b], sound
        outputs = exchange(outputs, a, b)
        unmoved = [source for source in unmoved if source not in (a, b)]
    if sound_bits(outputs, width) <= width:
        raise InputError(f"found no {swaps} swaps that make a ripple-carry adder")


def part2(circuit: Circuit, *, swaps: int = 4) -> str:
    """Return the wires whose exchange makes the circuit an adder, joined by commas."""
    wires = [wire for a, b, _ in best_swaps(circuit, swaps) for wire in (a, b)]
    return ",".join(sorted(wires))
