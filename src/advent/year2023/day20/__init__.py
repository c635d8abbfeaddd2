r"""Simulate the pulses for part one, and read the periods off the wiring for part two.

Pulses are delivered a wave at a time, which is the order of a queue. Real circuits
consist of binary counters. Each is a chain of flip-flops with a conjunction, its hub,
that hears the 1 bits of an odd number $N$ and answers to the 0 bits and the lowest bit.
On press $N$, and no sooner, the hub sends a low pulse and the chain returns to zero.
Every hub does so in the same wave, and reaches `rx` through an inverter and a shared
conjunction, so `rx` first gets a low pulse at the periods' least common multiple.

**Input.** Part one takes any circuit. Part two draws up the wiring that such counters
would have, of any number and length, and uses the formula only if the input is exactly
that. Any other circuit is simulated for up to 20,000 presses, and then refused. The
limits are 2,000 wires, and five million pulses in one simulation.

**Cost.** Part one is linear in the number of pulses. Part two sends none on a circuit
of counters, and does little more than read each wire twice.
"""

from collections import Counter
from math import lcm
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Pulse = tuple[str, bool, str]  # the sender, whether it is high, and the receiver

MAX_WIRES = 2_000
MAX_PULSES = 5_000_000
MAX_PRESSES = 20_000


class Module(NamedTuple):
    """A flip-flop (%), a conjunction (&) or the broadcaster (no symbol)."""

    kind: str
    outputs: list[str]


Circuit = dict[str, Module]


def parse(text: str) -> Circuit:
    """Return the modules by name."""
    circuit = {}
    for line in read_lines(text):
        kind, name, outputs = line.match(
            r"([%&]?)(\w+) -> (\w+(?:, \w+)*)", "a module like '%a -> b, c'"
        )
        if (kind == "") != (name == "broadcaster"):
            raise line.error("% or & before every name but 'broadcaster'")
        if name in circuit:
            raise line.error("a name that no earlier module has")
        circuit[name] = Module(kind, outputs.split(", "))
    if "broadcaster" not in circuit:
        raise InputError("there is no broadcaster (is this all of the input?)")
    if sum(len(module.outputs) for module in circuit.values()) > MAX_WIRES:
        raise InputError(f"the circuit has more than {MAX_WIRES:,} wires")
    return circuit


class Machine:
    """A circuit, with everything that its modules remember."""

    def __init__(self, circuit: Circuit) -> None:
        """Start with every flip-flop off, and every input remembered as low."""
        self.circuit = circuit
        self.sent = 0
        self.on: set[str] = set()
        self.low_inputs: dict[str, set[str]] = {}
        for name, module in circuit.items():
            for output in module.outputs:
                self.low_inputs.setdefault(output, set()).add(name)

    def deliver(self, wave: list[Pulse]) -> list[Pulse]:
        """Deliver some pulses in order, and return those that are sent in reply."""
        replies = []
        for sender, high, name in wave:
            kind, outputs = self.circuit.get(name) or ("", ())
            if kind == "%":
                if high:
                    continue
                self.on ^= {name}
                high = name in self.on
            elif kind == "&":
                lows = self.low_inputs[name]
                if high:
                    lows.discard(sender)
                else:
                    lows.add(sender)
                high = bool(lows)
            for output in outputs:
                replies.append((name, high, output))
            if self.sent + len(replies) > MAX_PULSES:
                raise InputError(f"the circuit sends more than {MAX_PULSES:,} pulses")
        self.sent += len(replies)
        return replies

    def press(self) -> list[Pulse]:
        """Press the button, and return every pulse until the circuit is quiet."""
        pulses, wave = [], [("button", False, "broadcaster")]
        while wave:
            pulses += wave
            wave = self.deliver(wave)
        return pulses


def part1(circuit: Circuit) -> int:
    """Return the low pulses times the high pulses, over a thousand presses."""
    machine = Machine(circuit)
    levels = Counter(high for _ in range(1000) for _, high, _ in machine.press())
    return levels[False] * levels[True]


class Chain(NamedTuple):
    """What seems to be a counter: its bits, lowest first, and the way out."""

    bits: list[str]
    hub: str
    inverter: str
    gate: str
    period: int


def read_chain(circuit: Circuit, first: str) -> Chain:
    """Follow the wires from a lowest bit. A module that is missing is named ''."""

    def follow(name: str, kind: str) -> str:
        outputs = circuit[name].outputs if name in circuit else []
        return next(
            (o for o in outputs if o in circuit and circuit[o].kind == kind), ""
        )

    bits = [first]
    while (bit := follow(bits[-1], "%")) and len(bits) < len(circuit):
        bits.append(bit)
    hub = follow(first, "&")
    inverter = follow(hub, "&")
    period = sum(1 << place for place, bit in enumerate(bits) if follow(bit, "&"))
    return Chain(bits, hub, inverter, follow(inverter, "&"), period)


def blueprint(chains: list[Chain]) -> list[tuple[str, Module]]:
    """Return the modules of a circuit that is made of these counters and no more."""
    gate = chains[0].gate
    modules = [("broadcaster", Module("", [chain.bits[0] for chain in chains]))]
    for bits, hub, inverter, _, period in chains:
        resets = [bits[0]]
        for place, bit in enumerate(bits):
            outputs = bits[place + 1 : place + 2]
            if period >> place & 1:
                outputs.append(hub)
            else:
                resets.append(bit)
            modules.append((bit, Module("%", outputs)))
        modules.append((hub, Module("&", [*resets, inverter])))
        modules.append((inverter, Module("&", [gate])))
    return [*modules, (gate, Module("&", ["rx"]))]


def periods(circuit: Circuit) -> list[int] | None:
    """Return each counter's period, or None if the circuit is anything else."""
    chains = [read_chain(circuit, bit) for bit in circuit["broadcaster"].outputs]
    wanted, found = (
        sorted((name, kind, sorted(outputs)) for name, (kind, outputs) in modules)
        for modules in (blueprint(chains), circuit.items())
    )
    if wanted != found or "rx" in circuit:
        return None
    return [chain.period for chain in chains]


def part2(circuit: Circuit) -> int:
    """Return the first press on which rx gets a low pulse."""
    if numbers := periods(circuit):
        return lcm(*numbers)
    machine = Machine(circuit)
    if "rx" not in machine.low_inputs:
        raise InputError("no module sends to rx")
    for press in range(1, MAX_PRESSES + 1):
        if any(name == "rx" and not high for _, high, name in machine.press()):
            return press
    raise InputError(
        "the circuit isn't a set of binary counters that meet in one conjunction,"
        f" and rx gets no low pulse in {MAX_PRESSES:,} presses"
    )
