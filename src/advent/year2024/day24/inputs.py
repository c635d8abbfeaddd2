"""Starting values, a blank line, and gates. Every wire has exactly one source.

Part one takes any circuit without a loop, whose result is on `z00`, `z01` and so on,
and in which a signal passes through at most 900 gates.
Part two needs a ripple-carry adder with five gates to a bit, and up to four swaps.
"""

from graphlib import CycleError, TopologicalSorter
from itertools import product
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import read_sections
from advent.year2024.day24 import parse

REAL_SIZE = Size(lines=(310, 310), characters=(4800, 4800))
CONSTANTS = {
    "swaps": Constant("How many pairs of gates have their outputs swapped", example=2)
}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
MAX_SWAPS = 4
MAX_DEPTH = 900  # Python allows 1,000 nested calls, and a 45-bit adder needs about 90.


def bus(letter: str, width: int) -> list[str]:
    """Return the names of a number's wires, lowest bit first."""
    return [f"{letter}{bit:02}" for bit in range(width)]


def check(text: str) -> None:
    """Refuse a wire with no source or with two, and a result with a bit missing."""
    values, gates = read_sections(text, "the starting values", "the gates")
    sourced = {
        line.match(r"(\w{3}): [01]", "a value like 'x00: 1'")[0] for line in values
    }
    read: set[str] = set()
    for line in gates:
        *inputs, wire = line.match(
            r"(\w{3}) (?:AND|OR|XOR) (\w{3}) -> (\w{3})",
            "a gate like 'abc OR def -> z01'",
        )
        read.update(inputs)
        sourced.add(wire)
    if len(sourced) < len(values) + len(gates):
        raise InputError("some wire gets its value from two places")
    if loose := read - sourced:
        raise InputError(f"nothing gives the wire {min(loose)} a value")
    result = sorted(wire for wire in sourced if wire[0] == "z")
    if not result or result != bus("z", len(result)):
        raise InputError("the result must be on z00, z01 and so on, with none missing")


def check_part1(text: str) -> None:
    """Refuse gates that form a loop, or too long a chain."""
    needs = {wire: (a, b) for wire, (_, a, b) in parse(text).wiring.items()}
    sorter = TopologicalSorter(needs)
    try:
        sorter.prepare()
    except CycleError:
        raise InputError("the gates form a loop") from None
    for _ in range(1 + MAX_DEPTH):  # The first layer is the given wires.
        if not sorter.is_active():
            break
        sorter.done(*sorter.get_ready())
    if sorter.is_active():
        raise InputError(f"a signal may pass through at most {MAX_DEPTH} gates")


def check_part2(text: str, *, swaps: int) -> None:
    """Refuse too many swaps, and a circuit without an adder's wires and gates."""
    if swaps > MAX_SWAPS:
        raise InputError(f"the search is limited to {MAX_SWAPS} swaps")
    given, wiring = parse(text)
    width = sum(wire[0] == "z" for wire in wiring) - 1
    has_inputs = sorted(given) == bus("x", width) + bus("y", width)
    if not has_inputs or not len(wiring) == len(set(wiring.values())) == 5 * width - 3:
        raise InputError("these aren't the wires and gates of a ripple-carry adder")


def textbook(width: int) -> list[tuple[str, str, str, str]]:
    """Return an adder's gates as (input, operation, input, output)."""
    gates = [("x0", "XOR", "y0", "z0"), ("x0", "AND", "y0", "c1")]
    for i in range(1, width):
        carry = f"c{i + 1}" if i + 1 < width else f"z{width}"
        gates += [
            (f"x{i}", "XOR", f"y{i}", f"p{i}"),
            (f"x{i}", "AND", f"y{i}", f"g{i}"),
            (f"p{i}", "XOR", f"c{i}", f"z{i}"),
            (f"p{i}", "AND", f"c{i}", f"t{i}"),
            (f"g{i}", "OR", f"t{i}", carry),
        ]
    return gates


def crossed_adder(
    random: Random, width: int, swaps: list[tuple[str, str]]
) -> tuple[str, str]:
    """Return an input with scrambled names and some swaps, and its second answer."""
    gates = textbook(width)
    words = random.sample(list(product("bdfhjkmnqrsvw", repeat=3)), len(gates))
    names = {g[3]: "".join(word) for g, word in zip(gates, words, strict=True)}
    names |= {f"{c}{i}": f"{c}{i:02}" for c in "xyz" for i in range(width + 1)}
    partner = dict(swaps) | {b: a for a, b in swaps}
    lines = []
    for a, operation, b, out in gates:
        left, right = random.sample([names[a], names[b]], 2)
        lines.append(f"{left} {operation} {right} -> {names[partner.get(out, out)]}")
    random.shuffle(lines)
    values = [f"{w}: {random.randrange(2)}" for w in bus("x", width) + bus("y", width)]
    text = "\n".join([*values, "", *lines, ""])
    return text, ",".join(sorted(names[wire] for wire in partner))


def generate(random: Random, scale: float) -> str:
    """Return an adder with four kinds of swap, each within one bit and far apart."""
    width = min(99, max(12, round(45 * scale)))  # A bit's number has two digits.
    a, b, c, d = random.sample(range(random.choice([2, 3]), width - 1, 2), 4)
    swaps = [(f"p{a}", f"g{a}"), (f"z{b}", f"g{b}"), (f"z{c}", f"t{c}")]
    return crossed_adder(random, width, [*swaps, (f"z{d}", f"c{d + 1}")])[0]
