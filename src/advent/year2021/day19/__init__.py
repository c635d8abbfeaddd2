r"""Shortlist matching beacons by their distances, then confirm them with a rotation.

Squared distances between beacons are the same in every scanner's frame. One index of
all of them finds the pairs of sightings that have at least 11 distances in common,
which any beacon in an overlap of 12 must. For each of the 24 rotations $R$, every such
pair $(a, b)$ votes for the scanner position $a - Rb$, and 12 equal votes prove an
overlap. A breadth-first search carries scanner 0's frame to all the others.

**Input.** Distances may repeat, and mirror images are never accepted. An overlap that
fits in several ways is not used, and every scanner must be linked to scanner 0 by ones
that fit in one way. The limits are 1,000 scanners, 500,000 distances, and 2,000,000
comparisons between the ends of equal distances.

**Cost.** $O(sb^2 + c)$ time and memory, for $s$ scanners of $b$ beacons and $c$ such
comparisons. Part two takes a further $O(s^2)$ time.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations, product
from math import comb, prod
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_blocks

OVERLAP = 12
MAX_SCANNERS = 1_000
MAX_DISTANCES = 500_000
MAX_COMPARISONS = 2_000_000

Vector = tuple[int, int, int]
Report = list[Vector]
Rotation = tuple[tuple[int, ...], tuple[int, ...]]  # the axes' order, and their signs
Sighting = tuple[int, int]  # a scanner, and a place in its report
Shortlist = dict[int, dict[int, list[tuple[int, int]]]]


class Scanner(NamedTuple):
    """A scanner's position and its beacons, both in the frame of scanner 0."""

    position: Vector
    beacons: list[Vector]


@dataclass(frozen=True)
class Survey:
    """What each scanner sees, in its own frame."""

    reports: list[Report]

    @cached_property
    def scanners(self) -> list[Scanner]:
        """Return the placed scanners, which both parts need."""
        return assemble(self.reports)


def parse(text: str) -> Survey:
    """Return the scanners' reports."""
    reports = []
    for number, (header, *lines) in enumerate(read_blocks(text)):
        header.match(f"--- scanner {number} ---", f"'--- scanner {number} ---'")
        pattern, expected = r"(-?\d+),(-?\d+),(-?\d+)", "a beacon like '5,-3,8'"
        rows = (line.ints(pattern, expected) for line in lines)
        report = [(x, y, z) for x, y, z in rows]
        if not report or len(set(report)) < len(report):
            raise InputError(f"scanner {number} lists no beacons, or lists one twice")
        reports.append(report)
    distances = sum(comb(len(report), 2) for report in reports)
    if len(reports) > MAX_SCANNERS or distances > MAX_DISTANCES:
        raise InputError("there are too many scanners or beacons")
    return Survey(reports)


def rotations() -> list[Rotation]:
    """Return the 24 ways to reorder and reverse the axes that make no mirror image."""
    return [
        (axes, signs)
        for axes in permutations(range(3))
        for signs in product((1, -1), repeat=3)
        if (-1) ** sum(a > b for a, b in combinations(axes, 2)) * prod(signs) == 1
    ]


def rotate(points: list[Vector], rotation: Rotation) -> list[Vector]:
    """Return some points, turned about the origin."""
    (i, j, k), (a, b, c) = rotation
    return [(a * point[i], b * point[j], c * point[k]) for point in points]


def placements(
    known: list[Vector], seen: list[Vector], turns: list[Rotation], overlap: int
) -> list[tuple[Rotation, Vector]]:
    """Return each rotation and shift that takes enough `seen[n]` to `known[n]`."""
    found = []
    for rotation in turns:
        pairs = zip(known, rotate(seen, rotation), strict=True)
        votes = Counter([(x - u, y - v, z - w) for (x, y, z), (u, v, w) in pairs])
        found += [(rotation, shift) for shift, n in votes.items() if n >= overlap]
    return found


def index_distances(reports: list[Report]) -> dict[int, list[Sighting]]:
    """Return, for each squared distance, the sightings at both ends of such a gap."""
    ends: dict[int, list[Sighting]] = defaultdict(list)
    for scanner, report in enumerate(reports):
        named = [((scanner, place), *beacon) for place, beacon in enumerate(report)]
        for (one, x, y, z), (other, u, v, w) in combinations(named, 2):
            dx, dy, dz = x - u, y - v, z - w
            ends[dx * dx + dy * dy + dz * dz] += one, other
    return ends


def shortlist(reports: list[Report], overlap: int) -> Shortlist:
    """Return, at `[s][t]`, the places in reports s and t that may be one beacon."""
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


def assemble(reports: list[Report]) -> list[Scanner]:
    """Return every scanner in the frame of the first."""
    matches, turns = shortlist(reports, OVERLAP), rotations()
    placed = {0: Scanner((0, 0, 0), reports[0])}
    queue = [0]
    for old in queue:
        for new, pairs in matches[old].items():
            if new in placed or len(pairs) < OVERLAP:
                continue
            known = [placed[old].beacons[i] for i, _ in pairs]
            seen = [reports[new][j] for _, j in pairs]
            if len(found := placements(known, seen, turns, OVERLAP)) == 1:
                [(rotation, (x, y, z))] = found
                turned = rotate(reports[new], rotation)
                beacons = [(x + u, y + v, z + w) for u, v, w in turned]
                placed[new] = Scanner((x, y, z), beacons)
                queue.append(new)
    if lost := set(range(len(reports))) - placed.keys():
        raise InputError(
            f"scanner {min(lost)} is not linked to scanner 0 by overlaps of"
            f" {OVERLAP} beacons that fit in exactly one way"
        )
    return [placed[number] for number in range(len(reports))]


def part1(survey: Survey) -> int:
    """Return the number of different beacons."""
    return len({beacon for scanner in survey.scanners for beacon in scanner.beacons})


def part2(survey: Survey) -> int:
    """Return the greatest Manhattan distance between two scanners."""
    pairs = combinations([scanner.position for scanner in survey.scanners], 2)
    gaps = (abs(x - u) + abs(y - v) + abs(z - w) for (x, y, z), (u, v, w) in pairs)
    return max(gaps, default=0)
