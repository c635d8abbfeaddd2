"""Reports that are numbered from 0, each a list of different beacons.

There may be 1,000 scanners, and 500,000 pairs of beacons within their reports.
"""

from itertools import product
from math import comb
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_blocks
from advent.year2021.day19 import Report, Scanner, Vector, orientations

REAL_SIZE = Size(lines=(720, 980), characters=(9_400, 13_000))
MAX_SCANNERS = 1_000
MAX_DISTANCES = 500_000


def check(text: str) -> None:
    """Refuse a malformed or empty report, a repeated beacon, or too many of either."""
    blocks, distances = read_blocks(text), 0
    pattern, expected = r"(-?\d+),(-?\d+),(-?\d+)", "a beacon like '5,-3,8'"
    for number, (header, *lines) in enumerate(blocks):
        header.match(f"--- scanner {number} ---", f"'--- scanner {number} ---'")
        beacons = {tuple(line.ints(pattern, expected)) for line in lines}
        if not beacons or len(beacons) < len(lines):
            raise InputError(f"scanner {number} lists no beacons, or lists one twice")
        distances += comb(len(beacons), 2)
    if len(blocks) > MAX_SCANNERS or distances > MAX_DISTANCES:
        raise InputError("there are too many scanners or beacons")


def scatter(random: Random, count: int) -> list[Scanner]:
    """Return scanners in a cluster of cubes, with three beacons at every corner.

    Cubes that share a face then share exactly twelve beacons. The cubes are 1,200
    across, so a scanner's range of 1,000 takes in its own corners and no others.
    """

    def near(point: Vector, reach: int) -> Vector:
        x, y, z = (axis + random.randint(-reach, reach) for axis in point)
        return x, y, z

    centres = [(0, 0, 0)]
    while len(centres) < count:
        centre = list(random.choice(centres))
        centre[random.randrange(3)] += random.choice([-1200, 1200])
        if (cube := (centre[0], centre[1], centre[2])) not in centres:
            centres.append(cube)
    corners: dict[Vector, set[Vector]] = {}
    scanners = []
    for x, y, z in random.sample(centres, count):
        beacons = [near((x, y, z), 100) for _ in range(random.choice([1, 2, 2]))]
        for u, v, w in product((-600, 600), repeat=3):
            corner = x + u, y + v, z + w
            while len(corners.setdefault(corner, set())) < 3:
                corners[corner].add(near(corner, 250))
            beacons += corners[corner]
        scanners.append(Scanner(near((x, y, z), 90), sorted(set(beacons))))
    return scanners


def observe(random: Random, scanner: Scanner) -> Report:
    """Return a scanner's report, in a random order and orientation."""
    (x, y, z), beacons = scanner
    report = [(u - x, v - y, w - z) for u, v, w in beacons]
    random.shuffle(report)
    return random.choice(orientations(report))


def write_reports(reports: list[Report]) -> str:
    """Return the text of an input."""
    return "\n\n".join(
        "\n".join(
            [f"--- scanner {number} ---", *(f"{x},{y},{z}" for x, y, z in report)]
        )
        for number, report in enumerate(reports)
    )


def generate(random: Random, scale: float) -> str:
    """Return about 30 reports of 25 or 26 beacons, with overlaps of exactly twelve."""
    count = min(MAX_SCANNERS, max(2, round(random.randint(27, 35) * scale)))
    return write_reports([observe(random, one) for one in scatter(random, count)])
