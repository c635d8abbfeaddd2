"""Modules with different names, a broadcaster among them, and at most 2,000 wires.

Part two needs a wire to `rx`.
"""

from itertools import product
from math import isqrt, log2
from random import Random
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines
from advent.year2023.day20 import parse, senders

REAL_SIZE = Size(lines=(58, 58), characters=(790, 790))
SHRINKS = False
MAX_WIRES = 2_000


def check(text: str) -> None:
    """Refuse a line of the wrong form, a repeated name, or too many wires."""
    names, wires = set(), 0
    for line in read_lines(text):
        kind, name, outputs = line.match(
            r"([%&]?)(\w+) -> (\w+(?:, \w+)*)", "a module like '%a -> b, c'"
        )
        if (kind == "") != (name == "broadcaster"):
            raise line.error("% or & before every name but 'broadcaster'")
        if name in names:
            raise line.error("a name that no earlier module has")
        names.add(name)
        wires += outputs.count(",") + 1
    if "broadcaster" not in names:
        raise InputError("there is no broadcaster (is this all of the input?)")
    if wires > MAX_WIRES:
        raise InputError(f"the circuit has more than {MAX_WIRES:,} wires")


def check_part2(text: str) -> None:
    """Refuse a circuit with no rx, such as the puzzle's examples."""
    if not senders(parse(text), "rx"):
        raise InputError("no module sends to rx")


def wire_counters(random: Random, periods: list[int]) -> str:
    """Return a circuit that counts to some odd numbers, in a random order."""
    names = ["".join(pair) for pair in product(ascii_lowercase, repeat=2)]
    names.remove("rx")
    random.shuffle(names)
    gate = names.pop()
    wires = {"broadcaster": [], f"&{gate}": ["rx"]}
    for period in periods:
        hub, inverter, *bits = (names.pop() for _ in range(period.bit_length() + 2))
        wires["broadcaster"].append(bits[0])
        wires[f"&{hub}"], wires[f"&{inverter}"] = [inverter, bits[0]], [gate]
        for place, bit in enumerate(bits):
            wires[f"%{bit}"] = bits[place + 1 : place + 2]
            if period >> place & 1:
                wires[f"%{bit}"].append(hub)
            else:
                wires[f"&{hub}"].append(bit)
    lines = [f"{n} -> {', '.join(random.sample(o, len(o)))}" for n, o in wires.items()]
    return "\n".join(random.sample(lines, len(lines)))


def generate(random: Random, scale: float) -> str:
    """Return four counters of up to twelve bits, whose periods are different primes."""
    top = 2 ** min(12, max(6, round(12 + log2(scale))))
    numbers = range(top // 2, top)
    primes = [n for n in numbers if all(n % d for d in range(2, isqrt(n) + 1))]
    return wire_counters(random, random.sample(primes[-45:], 4))
