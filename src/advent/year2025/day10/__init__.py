r"""Solve $Ax = t$ for the least $\sum x$, one binary digit of $x$ at a time.

Column $j$ of $A$ marks the wires of button $j$. Part one is the system modulo 2, and
tries every subset of the buttons. Part two writes $x = r + 2x'$ with $r$ a subset. Then
$Ar \equiv t \pmod 2$ and $Ar \le t$, and the fewest presses are

$$
f(t) = \min_r \; |r| + 2 f\!\left(\frac{t - Ar}{2}\right),
$$

with $f(0) = 0$. This is evaluated forwards, keeping the least cost of each remainder.
All counters share one integer, and no fraction or floating-point number ever arises.

**Input.** A machine may have 64 lights, 18 buttons and targets of six digits. All the
machines together may have 2,500,000 subsets, and all their rounds may make 1,500,000
tries. Nothing is assumed about the rank of $A$.

**Cost.** For a machine with $b$ buttons, $O(2^b)$ to list the subsets. Each of the
$\log_2 \max t$ rounds then tries $2^{b - k}$ subsets a remainder at most, where $k$ is
the rank of $A$ modulo 2.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from operator import add, xor
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

MAX_BUTTONS = 18
MAX_SUBSETS = 2_500_000
MAX_TRIES = 1_500_000
FIELD = 24  # bits for each counter: a six-digit target leaves the top one clear


class Machine(NamedTuple):
    """The lights that must be on, each button's wires, and the numbers in braces."""

    lit: list[int]
    buttons: list[list[int]]
    targets: list[int]
    line: Line


def parse_machine(line: Line) -> Machine:
    """Return the machine that one line describes."""
    diagram, wiring, numbers = line.match(
        r"\[([.#]{1,64})\]((?: \(\d+(?:,\d+)*\))+) \{(\d{1,6}(?:,\d{1,6})*)\}",
        "a machine like '[#.] (0) (0,1) {5,2}'",
    )
    buttons = [[*map(int, group[1:-1].split(","))] for group in wiring.split()]
    targets = [*map(int, numbers.split(","))]
    if len(targets) != len(diagram):
        raise line.error("one number in the braces for each light")
    if any(max(b) >= len(diagram) or len(set(b)) < len(b) for b in buttons):
        raise line.error("buttons that list lights of this machine, once each")
    if len(buttons) > MAX_BUTTONS:
        raise line.error(f"at most {MAX_BUTTONS} buttons")
    lit = [light for light, symbol in enumerate(diagram) if symbol == "#"]
    return Machine(lit, buttons, targets, line)


def parse(text: str) -> list[Machine]:
    """Return the machines."""
    machines = [parse_machine(line) for line in read_lines(text)]
    if sum(2 ** len(machine.buttons) for machine in machines) > MAX_SUBSETS:
        raise InputError(f"the machines have over {MAX_SUBSETS:,} subsets of buttons")
    return machines


def every_subset(buttons: Iterable[int], merge: Callable[[int, int], int]) -> list[int]:
    """Return each subset's joint effect. Bit j of its index stands for button j."""
    effects = [0]
    for button in buttons:
        effects += [merge(effect, button) for effect in effects]
    return effects


def fewest_toggles(machine: Machine) -> int:
    """Return the fewest presses that light the machine's pattern."""
    goal = sum(1 << light for light in machine.lit)
    buttons = (sum(1 << light for light in wires) for wires in machine.buttons)
    patterns = every_subset(buttons, xor)
    subsets = [subset for subset, pattern in enumerate(patterns) if pattern == goal]
    if not subsets:
        raise machine.line.error("a pattern that the buttons can light")
    return min(subset.bit_count() for subset in subsets)


def part1(machines: list[Machine]) -> int:
    """Return the fewest presses that light every machine's pattern."""
    return sum(map(fewest_toggles, machines))


def pack(counters: Iterable[int]) -> int:
    """Return some counters side by side in one integer, the first lowest."""
    return sum(value << FIELD * place for place, value in enumerate(counters))


class Halver:
    """A machine's subsets of buttons, filed by which counters they leave odd."""

    def __init__(self, machine: Machine) -> None:
        self.low_bits = pack(1 for _ in machine.targets)
        self.high_bits = self.low_bits << FIELD - 1
        buttons = (sum(1 << FIELD * w for w in wires) for wires in machine.buttons)
        self.effects = every_subset(buttons, add)
        self.subsets: defaultdict[int, list[int]] = defaultdict(list)
        for subset, effect in enumerate(self.effects):
            self.subsets[effect & self.low_bits].append(subset)

    def halve(self, costs: dict[int, int], worth: int) -> dict[int, int]:
        """Return the least cost of each remainder after one more round."""
        following: dict[int, int] = {}
        for remainder, cost in costs.items():
            for subset in self.subsets[remainder & self.low_bits]:
                rest = remainder - self.effects[subset]
                if not rest & self.high_bits:
                    half, total = rest >> 1, cost + worth * subset.bit_count()
                    if half not in following or total < following[half]:
                        following[half] = total
        return following


def fewest_presses(machines: list[Machine]) -> Iterator[int]:
    """Yield, for each machine, the fewest presses that meet its targets exactly."""
    tries = 0
    for machine in machines:
        halver = Halver(machine)
        costs = {pack(machine.targets): 0}
        for digit in range(max(machine.targets).bit_length()):
            tries += len(costs) * len(halver.subsets[0])
            if tries > MAX_TRIES:
                raise machine.line.error(f"at most {MAX_TRIES:,} tries in all")
            costs = halver.halve(costs, worth=2**digit)
        if not costs:
            raise machine.line.error("targets that the buttons can reach")
        yield costs[0]


def part2(machines: list[Machine]) -> int:
    """Return the fewest presses that set every machine's counters."""
    return sum(fewest_presses(machines))
