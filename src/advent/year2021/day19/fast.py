"""Shortlist matching beacons by their distances, and let only those vote.

Squared distances between beacons are the same for every scanner. One index of all of
them finds the pairs of sightings that have at least 11 distances in common, which any
beacon in an overlap of 12 must. The vote then confirms a true rotation. An overlap that
fits in several ways is not used. The map is built once, for both parts.

**Cost.** $O(sb^2 + c)$ time and memory, for $s$ scanners of $b$ beacons and $c$
comparisons between the ends of equal distances. It gives up if $c$ is over 2,000,000.
Part two takes a further $O(s^2)$ time.
"""

from collections import Counter, defaultdict
from itertools import combinations
from math import comb

from advent.toolkit.errors import InputError
from advent.year2021.day19 import (
    OVERLAP,
    Report,
    Scanner,
    Vector,
    count_beacons,
    largest_distance,
    orientations,
    place,
    read_report,
)

MAX_COMPARISONS = 2_000_000

Sighting = tuple[int, int]  # a scanner, and an index into its report
Shortlist = dict[int, dict[int, list[tuple[int, int]]]]


def index_distances(reports: list[Report]) -> dict[int, list[Sighting]]:
    """Return, for each squared distance, the sightings at both ends of such a gap."""
    ends: dict[int, list[Sighting]] = defaultdict(list)
    for scanner, report in enumerate(reports):
        named = [((scanner, i), *beacon) for i, beacon in enumerate(report)]
        for (one, x, y, z), (other, u, v, w) in combinations(named, 2):
            dx, dy, dz = x - u, y - v, z - w
            ends[dx * dx + dy * dy + dz * dz] += one, other
    return ends


def shortlist(reports: list[Report], overlap: int) -> Shortlist:
    """Return, at `[s][t]`, the indices in reports s and t that may be one beacon."""
    groups = [ends for ends in index_distances(reports).values() if len(ends) > 2]
    if sum(comb(len(ends), 2) for ends in groups) > MAX_COMPARISONS:
        raise InputError("too many of the distances between beacons are equal")
    shared = Counter(pair for ends in groups for pair in combinations(ends, 2))
    matches: Shortlist = defaultdict(lambda: defaultdict(list))
    for ((s, i), (t, j)), count in shared.items():
        if count >= overlap - 1 and s != t:
            matches[s][t].append((i, j))
            matches[t][s].append((j, i))
    return matches


def fits(
    known: list[Vector], report: Report, pairs: list[tuple[int, int]]
) -> list[Scanner]:
    """Return each way to place a scanner that enough shortlisted pairs vote for."""
    found = []
    for turned in orientations(report):
        voters = [(known[i], turned[j]) for i, j in pairs]
        votes = Counter([(x - u, y - v, z - w) for (x, y, z), (u, v, w) in voters])
        found += [place(turned, at) for at, count in votes.items() if count >= OVERLAP]
    return found


def link(reports: list[Report]) -> dict[int, Scanner]:
    """Return every scanner by its number, trying only the shortlisted overlaps."""
    matches = shortlist(reports, OVERLAP)
    placed = {0: Scanner((0, 0, 0), reports[0])}
    queue = [0]
    for old in queue:
        for new, pairs in matches[old].items():
            if new in placed or len(pairs) < OVERLAP:
                continue
            if len(found := fits(placed[old].beacons, reports[new], pairs)) == 1:
                placed[new] = found[0]
                queue.append(new)
    if lost := set(range(len(reports))) - placed.keys():
        raise InputError(
            f"scanner {min(lost)} is not linked to scanner 0 by overlaps of"
            f" {OVERLAP} beacons that fit in exactly one way"
        )
    return placed


def parse(text: str) -> dict[int, Scanner]:
    """Return the scanners already placed, since both parts need them."""
    return link([read_report(block) for block in text.split("\n\n")])


def part1(placed: dict[int, Scanner]) -> int:
    """Return the number of beacons on the whole map."""
    return count_beacons(placed)


def part2(placed: dict[int, Scanner]) -> int:
    """Return how far apart the scanners get."""
    return largest_distance(placed)
