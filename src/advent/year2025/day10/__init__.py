r"""Solve $Ax = t$ for the least $\sum x$, one binary digit of $x$ at a time.

Column $j$ of $A$ marks the wires of button $j$. Part one is the system modulo 2, and
tries every subset of the buttons. Part two writes $x = r + 2x'$ with $r$ a subset. Then
$Ar \equiv t \pmod 2$ and $Ar \le t$, and the fewest presses are

$$
f(t) = \min_r \; |r| + 2 f\!\left(\frac{t - Ar}{2}\right),
$$

with $f(0) = 0$. The recursion is cached, and no fraction ever arises. Nothing is
assumed about the rank of $A$.

**Cost.** For a machine with $b$ buttons, $2^b$ subsets to list. The recursion is
$\log_2 \max t$ deep, and each call tries at most $2^{b - k}$ subsets, where $k$ is the
rank of $A$ modulo 2.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import inf
from typing import NamedTuple

from advent.toolkit.errors import InputError

Lights = frozenset[int]  # some positions, counted from the left
Subset = tuple[Lights, ...]  # some buttons, each as the lights that it is wired to
Counters = tuple[int, ...]
Table = dict[Lights, list[Subset]]


class Machine(NamedTuple):
    """The lights that must be on, each button's wires, and the numbers in braces."""

    lit: Lights
    buttons: list[Lights]
    targets: tuple[int, ...]


def numbers_in(word: str) -> tuple[int, ...]:
    """Return the numbers between a pair of brackets."""
    return tuple(map(int, word[1:-1].split(",")))


def parse(text: str) -> list[Machine]:
    """Return the machine on each line."""
    machines = []
    for line in text.splitlines():
        diagram, *wiring, braces = line.split()
        lit = frozenset(i for i, light in enumerate(diagram[1:-1]) if light == "#")
        buttons = [frozenset(numbers_in(word)) for word in wiring]
        machines.append(Machine(lit, buttons, numbers_in(braces)))
    return machines


def button_subsets(machine: Machine) -> Iterator[Subset]:
    """Yield every subset of the buttons, the smallest first."""
    for size in range(len(machine.buttons) + 1):
        yield from combinations(machine.buttons, size)


def lights_after(pressed: Subset) -> Lights:
    """Return the lights that are on after one press of each of some buttons."""
    lit: Lights = frozenset()
    for button in pressed:
        lit ^= button
    return lit


def fewest_toggles(machine: Machine) -> int:
    """Return the fewest presses that light the machine's pattern."""
    for pressed in button_subsets(machine):
        if lights_after(pressed) == machine.lit:
            return len(pressed)
    raise InputError("a machine has a pattern that its buttons can't light")


def part1(machines: list[Machine]) -> int:
    """Return the fewest presses that light every machine's pattern."""
    return sum(fewest_toggles(machine) for machine in machines)


def subsets_by_pattern(machine: Machine) -> Table:
    """Return, for each pattern of lights, all the subsets that make it."""
    table: Table = defaultdict(list)
    for pressed in button_subsets(machine):
        table[lights_after(pressed)].append(pressed)
    return table


def halvings(table: Table, targets: Counters) -> Iterator[tuple[Subset, Counters]]:
    """Yield each subset that leaves the targets even, and half of what it leaves."""
    odd = frozenset(i for i, target in enumerate(targets) if target % 2)
    for pressed in table[odd]:
        left = list(targets)
        for button in pressed:
            for counter in button:
                left[counter] -= 1
        if min(left) >= 0:
            yield pressed, tuple(number // 2 for number in left)


def fewest_presses(machine: Machine) -> float:
    """Return the fewest presses that meet the targets, or infinity if none do."""
    table = subsets_by_pattern(machine)

    @cache
    def fewest(targets: Counters) -> float:
        if not any(targets):
            return 0
        best = inf
        for pressed, half in halvings(table, targets):
            best = min(best, len(pressed) + 2 * fewest(half))
        return best

    return fewest(machine.targets)


def part2(machines: list[Machine]) -> int:
    """Return the fewest presses that set every machine's counters."""
    total = sum(fewest_presses(machine) for machine in machines)
    if total == inf:
        raise InputError("a machine has targets that its buttons can't reach")
    return int(total)
