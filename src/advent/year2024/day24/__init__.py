r"""Run a circuit in topological order, and repair it by matching it to an adder.

Part two builds the plan of a ripple-carry adder, in which bit $i$ has the gates

$$
\begin{aligned}
p_i &= x_i \oplus y_i & g_i &= x_i \land y_i \\
z_i &= p_i \oplus c_i & t_i &= p_i \land c_i \\
c_{i+1} &= g_i \lor t_i.
\end{aligned}
$$

A swap leaves every gate's inputs alone, so the plan's gates are looked up by their
inputs, from bit 0 upwards. At the first that is missing or drives the wrong `z`, the
search tries each set of swaps that would put it right, and backtracks. It accepts only
a circuit that matches the whole plan, which proves that it adds every $x$ and $y$.

**Input.** Part one takes any circuit without a loop. Part two needs the five-gate adder
above, with up to four swaps, each between any two gates. A gate that has both expected
inputs is trusted at first, and doubted only if that leads to no repair. The circuit is
refused if the search finds no repair, a shorter one, or two with different wires, or if
it needs over 50,000 trials. Where two swaps have exchanged both inputs of two gates,
there may be a second repair that goes unnoticed.

**Cost.** $O(n)$ for part one, and for each trial circuit, on $n$ gates. With $k$ swaps
there are $O(n^{k/2})$ trials at worst.
"""

import operator
from collections.abc import Callable, Iterator
from functools import partial
from graphlib import CycleError, TopologicalSorter
from itertools import chain
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_sections

Gate = tuple[str, str, str]  # the operation, then its inputs in alphabetical order
Wiring = dict[str, Gate]  # the gate that drives each wire
Outputs = dict[Gate, str]  # the wire that each gate drives
Swap = tuple[str, str]

OPERATIONS = {"AND": operator.and_, "OR": operator.or_, "XOR": operator.xor}
MAX_TRIALS = 50_000
MAX_SWAPS = 4


class Circuit(NamedTuple):
    """The wires whose values are given, and the gates that drive the others."""

    given: dict[str, int]
    wiring: Wiring


def gate(operation: str, a: str, b: str) -> Gate:
    """Return a gate in a form that ignores the order of its inputs."""
    return (operation, a, b) if a < b else (operation, b, a)


def parse(text: str) -> Circuit:
    """Return the circuit, in which every wire has exactly one source."""
    values, gates = read_sections(text, "the starting values", "the gates")
    given: dict[str, int] = {}
    wiring: Wiring = {}
    for line in values:
        wire, bit = line.match(r"(\w{3}): ([01])", "a value like 'x00: 1'")
        given[wire] = int(bit)
    for line in gates:
        a, operation, b, wire = line.match(
            r"(\w{3}) (AND|OR|XOR) (\w{3}) -> (\w{3})",
            "a gate like 'abc OR def -> z01'",
        )
        wiring[wire] = gate(operation, a, b)
    sourced = given.keys() | wiring.keys()
    if len(sourced) < len(values) + len(gates):
        raise InputError("some wire gets its value from two places")
    if loose := {wire for _, *inputs in wiring.values() for wire in inputs} - sourced:
        raise InputError(f"nothing gives the wire {min(loose)} a value")
    return Circuit(given, wiring)


def bus(letter: str, width: int) -> list[str]:
    """Return the names of a number's wires, lowest bit first."""
    return [f"{letter}{bit:02}" for bit in range(width)]


def z_wires(circuit: Circuit) -> list[str]:
    """Return the wires that carry the result, lowest bit first."""
    wires = sorted(wire for wire in circuit.given | circuit.wiring if wire[0] == "z")
    if not wires or wires != bus("z", len(wires)):
        raise InputError("the result must be on z00, z01 and so on, with none missing")
    return wires


def part1(circuit: Circuit) -> int:
    """Return the number that appears on the z wires."""
    given, wiring = circuit
    needs = {wire: (a, b) for wire, (_, a, b) in wiring.items()}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError:
        raise InputError("the gates form a loop") from None
    values = dict(given)
    for wire in order:
        if wire in wiring:
            operation, a, b = wiring[wire]
            values[wire] = OPERATIONS[operation](values[a], values[b])
    return sum(values[wire] << bit for bit, wire in enumerate(z_wires(circuit)))


def adder(width: int) -> Wiring:
    """Return the plan of a ripple-carry adder, each gate after those that feed it."""
    carries = [*bus("c", width), f"z{width:02}"]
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
    if swaps > MAX_SWAPS:
        raise InputError(f"the search is limited to {MAX_SWAPS} swaps")
    given, wiring = circuit
    width = len(z_wires(circuit)) - 1
    outputs = {source: wire for wire, source in wiring.items()}
    has_inputs = sorted(given) == bus("x", width) + bus("y", width)
    if not has_inputs or not len(wiring) == len(outputs) == 5 * width - 3:
        raise InputError("these aren't the wires and gates of a ripple-carry adder")
    search = partial(repairs, adder(width), outputs, swaps)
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
