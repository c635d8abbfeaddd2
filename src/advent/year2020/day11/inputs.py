"""A rectangle of at most 250,000 empty seats and floor squares, which settles."""

from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.year2020.day11 import Plan, Square, adjacent

REAL_SIZE = Size(lines=(90, 99), characters=(8500, 9200))
MAX_SQUARES = 250_000


def check(text: str) -> None:
    """Refuse a plan that is ragged or too large, or in which someone is seated."""
    rows = parse_grid(read_lines(text), "L.")
    if len(rows) * len(rows[0]) > MAX_SQUARES:
        raise InputError(f"the plan has over {MAX_SQUARES:,} squares")


def blinking_seats(plan: Plan) -> list[Square]:
    """Return the seats that never settle in part one. In part two they all do."""
    around = adjacent(plan)
    unsettled, candidates = set(around), set(around)
    while taken := [seat for seat in candidates if len(around[seat] & unsettled) < 4]:
        settled = {n for seat in taken for n in around[seat] & unsettled}.union(taken)
        unsettled -= settled
        candidates = {n for seat in settled for n in around[seat] & unsettled}
    return sorted(unsettled)


def generate(random: Random, scale: float) -> str:
    """Return blocks of seats between ragged aisles, which settle in both parts."""
    width, height = (max(5, round(random.randint(90, 98) * sqrt(scale))) for _ in "xy")
    across = set(random.sample(range(height), height // 12))
    down = set(random.sample(range(width), width // 9))
    plan = {}
    for y in range(height):
        for x in range(width):
            floor = 0.65 if y in across else 0.75 if x in down else 0.04
            plan[x, y] = "." if random.random() < floor else "L"
    while blinking := blinking_seats(plan):
        plan |= dict.fromkeys(random.sample(blinking, len(blinking) // 5 + 1), ".")
    return "\n".join("".join(plan[x, y] for x in range(width)) for y in range(height))
