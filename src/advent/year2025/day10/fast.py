r"""Hold a pattern of lights, or all the counters, in one integer.

The subsets' effects are listed by doubling, at one operation each. Part two halves the
targets as the taught solution does, but forwards, keeping the least cost of each
remainder. It gives up after 1,500,000 tries of a subset, over all the machines.

**Cost.** $O(2^b)$ to list the subsets of $b$ buttons, and a few operations a try.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from operator import add, xor

from advent.toolkit.errors import InputError
from advent.year2025.day10 import Machine

MAX_TRIES = 1_500_000
FIELD = 24  # bits for each counter: a six-digit target leaves the top one clear


def every_subset(buttons: Iterable[int], merge: Callable[[int, int], int]) -> list[int]:
    """Return each subset's joint effect. Bit j of its index stands for button j."""
    effects = [0]
    for button in buttons:
        effects += [merge(effect, button) for effect in effects]
    return effects


def part1(machines: list[Machine]) -> int:
    """Return the fewest presses that light every machine's pattern."""
    total = 0
    for line, machine in enumerate(machines, 1):
        goal = sum(1 << light for light in machine.lit)
        buttons = (sum(1 << light for light in wires) for wires in machine.buttons)
        patterns = every_subset(buttons, xor)
        subsets = [subset for subset, pattern in enumerate(patterns) if pattern == goal]
        if not subsets:
            raise InputError(
                f"line {line}: expected a pattern that the buttons can light"
            )
        total += min(subset.bit_count() for subset in subsets)
    return total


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


def presses_by_rounds(machines: list[Machine]) -> Iterator[int]:
    """Yield, for each machine, the fewest presses that meet its targets exactly."""
    tries = 0
    for line, machine in enumerate(machines, 1):
        halver = Halver(machine)
        costs = {pack(machine.targets): 0}
        for digit in range(max(machine.targets).bit_length()):
            tries += len(costs) * len(halver.subsets[0])
            if tries > MAX_TRIES:
                raise InputError(f"line {line}: over {MAX_TRIES:,} tries in all")
            costs = halver.halve(costs, worth=2**digit)
        if not costs:
            raise InputError(
                f"line {line}: expected targets that the buttons can reach"
            )
        yield costs[0]


def part2(machines: list[Machine]) -> int:
    """Return the fewest presses that set every machine's counters."""
    return sum(presses_by_rounds(machines))
