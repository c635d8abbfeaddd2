"""Match the circuit to a plan gate by gate, and let the first fault name its own swaps.

At the first gate of the plan that is missing or drives the wrong `z`, the search tries
each set of swaps that would put it right, and backtracks. It accepts only a circuit
that matches the whole plan. The swaps may be between any two gates.

A gate that has both expected inputs is trusted at first, and doubted only if that leads
to no repair. The circuit is refused if the search finds no repair, a shorter one, or
two with different wires, or if it needs over 50,000 trials. Where two swaps have
exchanged both inputs of two gates, there may be a second repair that goes unnoticed.

**Cost.** $O(n)$ for each trial circuit, on $n$ gates. With $k$ swaps there are
$O(n^{k/2})$ trials at worst.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.year2024.day24 import Circuit, Gate, Outputs, Wiring, gate

Swap = tuple[str, str]

MAX_TRIALS = 50_000


def adder(width: int) -> Wiring:
    """Return the plan of a ripple-carry adder, each gate after those that feed it."""
    carries = [f"c{bit:02}" for bit in range(width)] + [f"z{width:02}"]
    plan = {"z00": gate("XOR", "x00", "y00"), carries[1]: gate("AND", "x00", "y00")}
    for bit in range(1, width):
        x, y, z, p, g, t, c = (f"{letter}{bit:02}" for letter in "xyzpgtc")
        plan[p] = gate("XOR", x, y)
        plan[g] = gate("AND", x, y)
        plan[z] = gate("XOR", p, c)
        plan[t] = gate("AND", p, c)
        plan[carries[bit + 1]] = gate("OR", g, t)
    return plan


class Fault(NamedTuple):
    """The first wire of the plan that a circuit lacks, and the gate to drive it."""

    role: str
    wanted: Gate


def first_fault(plan: Wiring, outputs: Outputs) -> Fault | None:
    """Return where a circuit departs from the plan, or None if it never does."""
    names: dict[str, str] = {}  # the circuit's name for each wire of the plan
    for role, (operation, a, b) in plan.items():
        wanted = gate(operation, names.get(a, a), names.get(b, b))
        wire = outputs.get(wanted)
        if wire is None or (role[0] == "z" and wire != role):
            return Fault(role, wanted)
        names[role] = wire
    return None


def rewirings(wanted: Gate, outputs: Outputs) -> list[list[Swap]]:
    """Return each list of swaps that feeds a gate's inputs to another of its kind."""
    operation, a, b = wanted
    return [
        [(old, new) for old, new in pairing if old != new]
        for kind, c, d in outputs
        if kind == operation and (c, d) != (a, b)
        for pairing in (((a, c), (b, d)), ((a, d), (b, c)))
    ]


def remedies(fault: Fault, outputs: Outputs) -> list[list[Swap]]:
    """Return each list of swaps that would supply the wanted gate."""
    if fault.wanted in outputs:
        return [[(outputs[fault.wanted], fault.role)]]
    return rewirings(fault.wanted, outputs)


def wider_remedies(fault: Fault, outputs: Outputs) -> list[list[Swap]]:
    """Return the remedies, and those that doubt a gate at the fault or feeding it."""
    options = remedies(fault, outputs)
    for suspect, wire in outputs.items():
        if suspect == fault.wanted or wire in fault.wanted[1:]:
            options += rewirings(suspect, outputs)
    return options


def swapped(outputs: Outputs, swaps: list[Swap]) -> Outputs:
    """Return a circuit with some pairs of outputs exchanged."""
    partner = dict(swaps) | {b: a for a, b in swaps}
    return {source: partner.get(wire, wire) for source, wire in outputs.items()}


def repairs(
    plan: Wiring,
    outputs: Outputs,
    most: int,
    suggest: Callable[[Fault, Outputs], list[list[Swap]]] = remedies,
) -> Iterator[list[Swap]]:
    """Yield lists of up to `most` swaps that make a circuit match the plan."""
    swappable = set(outputs.values())
    stack: list[list[Swap]] = [[]]
    trials = 0
    while stack:
        swaps = stack.pop()
        trial = swapped(outputs, swaps)
        fault = first_fault(plan, trial)
        if fault is None:
            yield swaps
        elif len(swaps) < most:
            for remedy in suggest(fault, trial):
                longer = swaps + remedy
                moved = swappable & {wire for swap in longer for wire in swap}
                if len(longer) <= most and len(moved) == 2 * len(longer):
                    stack.append(longer)
                    trials += 1
        if trials > MAX_TRIALS:
            raise InputError(f"a repair would need over {MAX_TRIALS:,} trials")


def part2(circuit: Circuit, *, swaps: int = 4) -> str:
    """Return the wires whose exchange makes the circuit an adder, joined by commas."""
    outputs = {source: wire for wire, source in circuit.wiring.items()}
    search = partial(repairs, adder(len(circuit.given) // 2), outputs, swaps)
    proved = list(search(remedies)) or list(search(wider_remedies))
    found = {tuple(sorted(chain(*repair))) for repair in proved}
    if not found:
        raise InputError(f"found no {swaps} swaps that make a ripple-carry adder")
    wires = min(found, key=len)
    if len(wires) < 2 * swaps:
        raise InputError(f"the adder needs only {len(wires) // 2} of the {swaps} swaps")
    if len(found) > 1:
        raise InputError("different sets of wires can be swapped to repair the adder")
    return ",".join(wires)
