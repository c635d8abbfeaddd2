r"""Treat each map as a number line cut into stretches, each of which slides as one.

A map is stored as its sorted cuts, with the shift that holds from each cut to the next;
the gaps between rules have a shift of 0. A binary search converts one number. A
half-open span is split at the cuts inside it, and each piece follows its first number.
Spans are merged after each map, and the least start at the end answers part two.

**Input.** The maps must lead from `seed` to `location` in the order given, and the
sources within a map mustn't overlap. Destinations may. Part two needs an even number
of seed values, and a range that isn't empty.

**Cost.** A map of $r$ rules turns $s$ disjoint spans into at most $s + 2r$, in
$O((s + r) \log (s + r))$ time. The lengths of the spans don't matter.
"""

from bisect import bisect_left, bisect_right
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.intervals import Span, merge_spans
from advent.toolkit.parsing import Line, read_blocks


class Map(NamedTuple):
    """Numbers from `cuts[i]` up to the next cut have `shifts[i]` added to them."""

    cuts: list[int]
    shifts: list[int]


class Almanac(NamedTuple):
    """The numbers on the first line, and the maps in order."""

    seeds: list[int]
    maps: list[Map]


def parse_map(lines: list[Line]) -> Map:
    """Return the map that some rules describe."""
    rules = [line.ints(r"(\d+) (\d+) (\d+)", "three numbers") for line in lines]
    shift_from, covered = {0: 0}, 0
    for destination, source, length in sorted(rules, key=lambda rule: rule[1]):
        if length == 0:
            continue
        if source < covered:
            raise InputError(f"two rules of one map both cover the number {source}")
        covered = source + length
        shift_from[source] = destination - source
        shift_from[covered] = 0
    return Map(list(shift_from), list(shift_from.values()))


def parse(text: str) -> Almanac:
    """Return the seeds, and the maps that lead from them to locations."""
    (first, *extra), *blocks = read_blocks(text)
    [seeds] = first.match(r"seeds:((?: \d+)+)", "a list like 'seeds: 4 14'")
    if extra:
        raise extra[0].error("a blank line")
    category, maps = "seed", []
    for title, *rules in blocks:
        expected = f"a title like '{category}-to-... map:'"
        [category] = title.match(rf"{category}-to-([a-z]+) map:", expected)
        maps.append(parse_map(rules))
    if category != "location":
        raise InputError("the maps don't end at 'location' (is this all of the input?)")
    return Almanac([int(seed) for seed in seeds.split()], maps)


def convert(number: int, table: Map) -> int:
    """Return where a map sends a number."""
    return number + table.shifts[bisect_right(table.cuts, number) - 1]


def part1(almanac: Almanac) -> int:
    """Return the lowest location of any listed seed."""
    return min(reduce(convert, almanac.maps, seed) for seed in almanac.seeds)


def seed_spans(seeds: list[int]) -> list[Span]:
    """Return the seeds that the first line means, when read as starts and lengths."""
    if len(seeds) % 2 or not any(seeds[1::2]):
        raise InputError("the seeds must be pairs of a start and a length, not all 0")
    pairs = zip(seeds[::2], seeds[1::2], strict=True)
    return merge_spans((start, start + length) for start, length in pairs)


def split(span: Span, cuts: list[int]) -> list[Span]:
    """Return the pieces of a span, none of which has a cut inside it."""
    start, stop = span
    inside = cuts[bisect_right(cuts, start) : bisect_left(cuts, stop)]
    return list(pairwise([start, *inside, stop]))


def convert_spans(spans: list[Span], table: Map) -> list[Span]:
    """Return where a map sends all the numbers in some spans."""
    moved = []
    for span in spans:
        for start, stop in split(span, table.cuts):
            image = convert(start, table)
            moved.append((image, image + stop - start))
    return merge_spans(moved)


def part2(almanac: Almanac) -> int:
    """Return the lowest location of any seed in the listed ranges."""
    locations = reduce(convert_spans, almanac.maps, seed_spans(almanac.seeds))
    return min(start for start, _ in locations)
