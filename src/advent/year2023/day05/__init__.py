r"""Send numbers through the maps, and then whole ranges, cut at the rules' ends.

A rule adds a constant to the numbers that it covers. Between two neighbouring ends of
rules, all numbers therefore move together. Part two cuts each half-open span of seeds
at the ends inside it, and each piece follows its first number. Spans are merged after
each map, and the least start after the last map is the answer.

**Cost.** A map of $r$ rules turns $s$ disjoint spans into at most $s + 2r$, in
$O((s + r)(r + \log s))$ time. The lengths of the spans don't matter.
"""

from itertools import pairwise
from typing import NamedTuple

from advent.toolkit.intervals import merge_spans

Map = list[tuple[int, ...]]  # its rules, each (destination, source, length)
Spans = list[tuple[int, int]]  # each (start, stop), without its stop, like a range


class Almanac(NamedTuple):
    """The numbers on the first line, and the maps in order."""

    seeds: list[int]
    maps: list[Map]


def parse(text: str) -> Almanac:
    """Return the seeds, and the maps that lead from them to locations."""
    first, *blocks = text.split("\n\n")
    maps = []
    for block in blocks:
        _, *lines = block.splitlines()
        maps.append([tuple(map(int, line.split())) for line in lines])
    return Almanac([int(seed) for seed in first.split()[1:]], maps)


def convert(number: int, rules: Map) -> int:
    """Return where a map sends a number."""
    for destination, source, length in rules:
        if source <= number < source + length:
            return number + destination - source
    return number


def location(number: int, maps: list[Map]) -> int:
    """Return where a seed ends up after all the maps."""
    for rules in maps:
        number = convert(number, rules)
    return number


def part1(almanac: Almanac) -> int:
    """Return the lowest location of any listed seed."""
    return min(location(seed, almanac.maps) for seed in almanac.seeds)


def seed_spans(seeds: list[int]) -> Spans:
    """Return the seeds that the first line means, when read as starts and lengths."""
    pairs = zip(seeds[::2], seeds[1::2], strict=True)
    return [(start, start + length) for start, length in pairs]


def split(spans: Spans, rules: Map) -> Spans:
    """Return the spans in pieces, each inside one rule or outside them all."""
    cuts = sorted({cut for _, source, n in rules for cut in (source, source + n)})
    pieces: Spans = []
    for start, stop in spans:
        inside = [cut for cut in cuts if start < cut < stop]
        pieces += pairwise([start, *inside, stop])
    return pieces


def convert_spans(spans: Spans, rules: Map) -> Spans:
    """Return where a map sends all the numbers in some spans."""
    moved = []
    for start, stop in split(spans, rules):
        shift = convert(start, rules) - start
        moved.append((start + shift, stop + shift))
    return merge_spans(moved)


def part2(almanac: Almanac) -> int:
    """Return the lowest location of any seed in the listed ranges."""
    spans = seed_spans(almanac.seeds)
    for rules in almanac.maps:
        spans = convert_spans(spans, rules)
    return min(start for start, _ in spans)
