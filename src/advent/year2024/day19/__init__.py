"""Work along each design from left to right, and examine each cut once.

A cut is a place between two stripes. Part one collects the cuts that towels can reach
from the start. Part two counts instead: with $w_i$ arrangements of the first $i$
stripes and $w_0 = 1$, every towel that matches from $i$ to $j$ adds $w_i$ to $w_j$.

**Cost.** $O(nt)$ comparisons, for $t$ towels and $n$ stripes in all the designs.
"""

from typing import NamedTuple


class Onsen(NamedTuple):
    """The towels in stock, and the designs that are wanted."""

    towels: set[str]
    designs: list[str]


def parse(text: str) -> Onsen:
    """Return the towels and the designs."""
    towels, designs = text.split("\n\n")
    return Onsen(set(towels.replace(",", " ").split()), designs.split())


def reached_cuts(design: str, towels: set[str]) -> set[int]:
    """Return the lengths of the beginnings of a design that towels can make."""
    cuts = {0}
    for cut in range(len(design)):
        if cut in cuts:
            cuts |= {cut + len(t) for t in towels if design.startswith(t, cut)}
    return cuts


def part1(onsen: Onsen) -> int:
    """Return the number of designs that can be made."""
    towels, designs = onsen
    return sum(len(design) in reached_cuts(design, towels) for design in designs)


def prefix_ways(design: str, towels: set[str]) -> list[int]:
    """Return the number of arrangements of the first 0, 1, 2, ... stripes."""
    ways = [1] + [0] * len(design)
    for cut in range(len(design)):
        for towel in towels:
            if design.startswith(towel, cut):
                ways[cut + len(towel)] += ways[cut]
    return ways


def part2(onsen: Onsen) -> int:
    """Return the number of arrangements of all the designs together."""
    return sum(prefix_ways(design, onsen.towels)[-1] for design in onsen.designs)
