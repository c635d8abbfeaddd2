"""Sort the wires topologically, and evaluate each gate once.

`graphlib` orders the wires so that each follows those that its gate reads. One pass in
that order finds every signal, cut to 16 bits. Part two replaces one gate by a constant,
which leaves the order valid, and makes a second pass.

**Input.** Any operand may be a wire or a number up to 65,535. Every wire that is read
must have exactly one source, and no wire may depend on itself. Set `wire` to read a
wire other than `a`, and `override` to replace one other than `b`.

**Cost.** $O(n)$ time and memory for $n$ wires, without recursion.
"""

from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

MASK = 0xFFFF  # sixteen 1 bits, or 65,535

OPERATIONS: dict[str, Callable[..., int]] = {
    "COPY": lambda x: x,
    "NOT": lambda x: ~x,
    "AND": lambda x, y: x & y,
    "OR": lambda x, y: x | y,
    "LSHIFT": lambda x, y: x << y,
    "RSHIFT": lambda x, y: x >> y,
}


class Gate(NamedTuple):
    """An operation, and the wires (str) or numbers (int) that it reads."""

    operation: str
    operands: list[str | int]


Circuit = dict[str, Gate]  # each wire, and the gate that drives it


def parse_connection(line: Line) -> tuple[str, Gate]:
    """Return the wire that a line drives, and its gate."""
    operand = r"([a-z]+|\d+)"
    left, binary, negation, right, wire = line.match(
        rf"(?:{operand} (AND|OR|LSHIFT|RSHIFT) |(NOT) )?{operand} -> ([a-z]+)",
        "a connection like '7 -> x', 'NOT x -> y' or 'x AND y -> z'",
    )
    operands = [int(word) if word.isdigit() else word for word in (left, right) if word]
    if any(isinstance(number, int) and number > MASK for number in operands):
        raise line.error(f"numbers of at most {MASK}")
    return wire, Gate(binary or negation or "COPY", operands)


def in_order(circuit: Circuit) -> Circuit:
    """Return the same circuit, with each wire after all those that it needs."""
    needs = {
        wire: [name for name in gate.operands if isinstance(name, str)]
        for wire, gate in circuit.items()
    }
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        raise InputError(f"wire {error.args[1][0]} depends on itself") from None
    if missing := [wire for wire in order if wire not in circuit]:
        raise InputError(f"nothing drives wire {missing[0]} (is this all the input?)")
    return {wire: circuit[wire] for wire in order}


def parse(text: str) -> Circuit:
    """Return the circuit, in an order in which it can be evaluated."""
    circuit: Circuit = {}
    for line in read_lines(text):
        wire, gate = parse_connection(line)
        if wire in circuit:
            raise line.error("a wire that has no source yet")
        circuit[wire] = gate
    return in_order(circuit)


def signals(circuit: Circuit) -> dict[str, int]:
    """Return the signal on every wire of a circuit that is in order."""
    known: dict[str, int] = {}
    for wire, (operation, operands) in circuit.items():
        values = [known[x] if isinstance(x, str) else x for x in operands]
        known[wire] = OPERATIONS[operation](*values) & MASK
    return known


def part1(circuit: Circuit, *, wire: str = "a") -> int:
    """Return the signal on one wire."""
    if wire not in circuit:
        raise InputError(f"the circuit has no wire {wire} (set wire to read another)")
    return signals(circuit)[wire]


def part2(circuit: Circuit, *, wire: str = "a", override: str = "b") -> int:
    """Return a wire's signal after its first signal is forced onto another wire."""
    first = part1(circuit, wire=wire)
    if override not in circuit:
        raise InputError(f"the circuit has no wire {override} to override")
    return part1(circuit | {override: Gate("COPY", [first])}, wire=wire)
