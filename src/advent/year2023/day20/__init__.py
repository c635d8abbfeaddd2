"""Deliver the pulses from a queue, and take the least common multiple of four periods.

Part one counts the pulses of a thousand presses. In real circuits one conjunction, the
gate, feeds `rx`, and each of its inputs sends it a high pulse on every multiple of some
number of presses. Part two presses until each input has done so twice, tests that the
second time is double the first, and returns the least common multiple.

**Assumes** in part two that the pattern goes on, and that the high pulses of one press
overlap. Both hold for binary counters, which real circuits are made of.

**Cost.** A step for each pulse, and a look at a conjunction's inputs for each pulse to
it. It gives up after five million pulses.
"""

from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice
from math import lcm

from advent.toolkit.errors import InputError
from advent.toolkit.limits import limited

Module = tuple[str, list[str]]  # %, & or no symbol, and the outputs
Circuit = dict[str, Module]
Pulse = tuple[str, bool, str]  # the sender, whether it is high, and the receiver


def parse(text: str) -> Circuit:
    """Return the modules by name."""
    circuit = {}
    for line in text.splitlines():
        label, outputs = line.split(" -> ")
        kind = label[0] if label[0] in "%&" else ""
        circuit[label.removeprefix(kind)] = kind, outputs.split(", ")
    return circuit


def senders(circuit: Circuit, receiver: str) -> list[str]:
    """Return the modules that have a wire to a module."""
    return [name for name, (_, outputs) in circuit.items() if receiver in outputs]


def presses(circuit: Circuit) -> Iterator[list[Pulse]]:
    """Press the button again and again, and yield the pulses of each press."""
    on = dict.fromkeys(circuit, False)
    memory = {name: dict.fromkeys(senders(circuit, name), False) for name in circuit}
    allowance = limited(5_000_000, "the circuit sends more than 5,000,000 pulses")
    while True:
        queue = deque([("button", False, "broadcaster")])
        delivered = []
        while queue:
            sender, high, name = queue.popleft()
            delivered.append((sender, high, name))
            kind, outputs = circuit.get(name, ("", ()))
            if kind == "%":
                if high:
                    continue
                on[name] = not on[name]
                high = on[name]
            elif kind == "&":
                memory[name][sender] = high
                high = not all(memory[name].values())
            for output in outputs:
                queue.append((name, high, output))
                next(allowance)  # A ring of conjunctions would never go quiet.
        yield delivered


def part1(circuit: Circuit) -> int:
    """Return the low pulses times the high pulses, over a thousand presses."""
    thousand = islice(presses(circuit), 1000)
    levels = Counter(high for pulses in thousand for _, high, _ in pulses)
    return levels[False] * levels[True]


def high_presses(circuit: Circuit) -> dict[str, list[int]]:
    """Return two or more presses on which each input of the gate sends it a high."""
    gate, *others = senders(circuit, "rx")
    if others or circuit[gate][0] != "&":
        raise InputError("rx isn't fed by a single conjunction")
    seen: dict[str, list[int]] = {name: [] for name in senders(circuit, gate)}
    for press, pulses in enumerate(presses(circuit), 1):
        for name in seen:
            if (name, True, gate) in pulses:
                seen[name].append(press)
        if all(len(numbers) >= 2 for numbers in seen.values()):
            break
    return seen


def part2(circuit: Circuit) -> int:
    """Return the first press on which rx gets a low pulse."""
    seen = high_presses(circuit).values()
    if not seen or any(second != 2 * first for first, second, *_ in seen):
        raise InputError("the high pulses don't come on the multiples of a period")
    return lcm(*(first for first, *_ in seen))
