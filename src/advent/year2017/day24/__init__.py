"""Grow every bridge from port 0, keeping one for each set of components.

Ports are the nodes of a graph, components are its edges, and a bridge is a walk that
repeats no edge. A bridge's set of components, held as the bits of an integer, fixes its
length, its strength and its open port, so different orders of one set are explored
once. A component with equal ends is taken at the first chance, which can only make a
bridge longer and no weaker. Both parts choose among the strongest bridges of each
length, which one search finds.

**Input.** At most 200 components, at least one with a port 0. They may repeat. The
search gives up after ten million tries at adding a component to a bridge.

**Cost.** Exponential in the worst case, as the longest trail in a graph is NP-hard.
Time and memory are proportional to the number of sets reached.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Component = tuple[int, int]

MAX_TRIES = 10_000_000


@dataclass(frozen=True)
class Kit:
    """The components to build with."""

    components: list[Component]

    @cached_property
    def bridges(self) -> list[tuple[int, int]]:
        """The components used and the strength, for the strongest of each length."""
        best = [(0, -1)] * (len(self.components) + 1)
        for bridge in build(self.components):
            length = bridge[0].bit_count()
            if bridge[1] > best[length][1]:
                best[length] = bridge
        return [(used, strength) for used, strength in best if strength >= 0]


def parse(text: str) -> Kit:
    """Return the components."""
    pairs = [line.ints(r"(\d+)/(\d+)", "ports like 4/17") for line in read_lines(text)]
    if len(pairs) > 200 or not any(0 in pair for pair in pairs):
        raise InputError("expected at most 200 components, and one with a port 0")
    return Kit([(a, b) for a, b in pairs])


def index_ports(
    components: list[Component],
) -> tuple[dict[int, list[tuple[int, int]]], dict[int, int]]:
    """Return, by port, each exit's bit and far end, and the bits of the doubles."""
    exits: dict[int, list[tuple[int, int]]] = defaultdict(list)
    doubles: dict[int, int] = defaultdict(int)
    for number, (a, b) in enumerate(components):
        bit = 1 << number
        if a == b:
            doubles[a] |= bit
        else:
            exits[a].append((bit, b))
            exits[b].append((bit, a))
    return exits, doubles


def build(components: list[Component]) -> Iterator[tuple[int, int]]:
    """Yield the components used and the strength of every bridge worth building."""
    exits, doubles = index_ports(components)
    seen: set[int] = set()
    stack, tries = [(0, 0, 0)], 0
    while stack:
        used, port, strength = stack.pop()
        if waiting := doubles[port] & ~used:
            used |= waiting
            strength += 2 * port * waiting.bit_count()
        yield used, strength
        for bit, far in exits[port]:
            if not used & bit and (longer := used | bit) not in seen:
                seen.add(longer)
                stack.append((longer, far, strength + port + far))
        tries += len(exits[port])
        if tries > MAX_TRIES:
            raise InputError(f"the bridges take over {MAX_TRIES:,} tries to build")


def part1(kit: Kit) -> int:
    """Return the strength of the strongest bridge."""
    return max(strength for _, strength in kit.bridges)


def part2(kit: Kit) -> int:
    """Return the strength of the strongest among the longest bridges."""
    _, strength = max((used.bit_count(), strength) for used, strength in kit.bridges)
    return strength
