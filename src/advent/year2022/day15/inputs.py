"""A line for each of up to 500 sensors."""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines
from advent.year2022.day15 import Cell, Sensor, candidates, is_covered

REAL_SIZE = Size(lines=(25, 33), characters=(1800, 2400))
CONSTANTS = {
    "row": Constant("The y of the row whose positions are counted", example=10),
    "limit": Constant(
        "The largest x or y that the distress beacon can have", example=20
    ),
}
MAX_SENSORS = 500
SIDE = 4_000_000


def check(text: str) -> None:
    """Refuse a malformed line, and too many sensors."""
    check_lines(
        text,
        r"Sensor at x=-?\d+, y=-?\d+: closest beacon is at x=-?\d+, y=-?\d+",
        "'Sensor at x=N, y=N: closest beacon is at x=N, y=N'",
    )
    if len(text.splitlines()) > MAX_SENSORS:
        raise InputError(f"there are more than {MAX_SENSORS} sensors")


def sensors_near(
    random: Random, cells: list[Cell], beacons: list[Cell], hole: Cell
) -> list[Sensor]:
    """Return a sensor near each cell, unless it has a tie or would cover the hole."""
    sensors = []
    for cell in cells:
        spread = random.choice([1000, 200_000, 600_000])
        x, y = (random.randint(max(0, n - spread), min(SIDE, n + spread)) for n in cell)
        ranked = sorted((abs(x - bx) + abs(y - by), (bx, by)) for bx, by in beacons)
        (radius, beacon), (second, _) = ranked[:2]
        sensor = Sensor(x, y, beacon, radius)
        if radius < second and not is_covered([sensor], *hole):
            sensors.append(sensor)
    return sensors


def surround(random: Random, hole: Cell) -> list[Sensor]:
    """Return four sensors whose edges pass one step from a cell, one on each side."""
    sensors = []
    for sx, sy in (1, 1), (1, -1), (-1, 1), (-1, -1):
        a, b = random.randint(300_000, 590_000), random.randint(300_000, 590_000)
        x, y = hole[0] + sx * a, hole[1] + sy * b
        sensors.append(Sensor(x, y, (x + sx * a, y + sy * (b - 1)), a + b - 1))
    return sensors


def generate(random: Random, scale: float) -> str:
    """Return sensors that share a few beacons, and leave a hole between two pairs."""
    hole = random.randint(2_700_000, 3_400_000), random.randint(2_700_000, 3_400_000)
    sensors = surround(random, hole)
    probes = [(random.randint(0, SIDE), random.randint(0, SIDE)) for _ in range(300)]
    beacons = [(random.randint(0, 1_000_000), SIDE // 2), *(s.beacon for s in sensors)]

    def gaps(cells: list[Cell]) -> list[Cell]:
        return [c for c in cells if c != hole and not is_covered(sensors, *c)]

    while cells := gaps(probes) or gaps(list(candidates(sensors, SIDE))):
        options = sensors_near(random, random.choices(cells, k=30), beacons, hole)
        gains = {s: sum(is_covered([s], *c) for c in cells[:60]) for s in options}
        if any(gains.values()):
            sensors.append(max(gains, key=gains.__getitem__))
        else:  # The gaps are nearer to the hole than to any beacon.
            beacons.append(random.choice(cells))
    while len(sensors) < min(MAX_SENSORS, 28 * scale):
        sensors += sensors_near(random, [random.choice(probes)], beacons, hole)
    return "\n".join(
        f"Sensor at x={x}, y={y}: closest beacon is at x={bx}, y={by}"
        for x, y, (bx, by), _ in random.sample(sensors, len(sensors))
    )
