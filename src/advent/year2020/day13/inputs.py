"""A time, and a list of up to 400 buses with IDs of at most nine digits.

Part one refuses a tie that would give two different answers. For part two the IDs may
add up to a million. They needn't be prime or coprime, but then there may be no answer.
"""

from math import isqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, read_lines
from advent.year2020.day13 import parse, wait

REAL_SIZE = Size(lines=(2, 2), characters=(180, 200))
MAX_BUSES = 400
MAX_TOTAL = 1_000_000  # The sieve takes up to a step for each minute of each ID.


def check(text: str) -> None:
    """Refuse anything but a time and a list with some buses in it."""
    first, *others = read_lines(text)
    first.match(r"(\d+)", "a time like 250")
    if len(others) != 1:
        raise InputError("expected two lines: a time, and then a list of buses")
    buses = [entry for entry in others[0].text.split(",") if entry != "x"]
    for bus in buses:
        Line(others[0].number, bus).match(r"[1-9]\d{0,8}", "x or a bus ID like 17")
    if not 1 <= len(buses) <= MAX_BUSES:
        raise InputError(f"expected 1 to {MAX_BUSES} buses, found {len(buses)}")


def check_part1(text: str) -> None:
    """Refuse a tie for the first bus, unless the wait is 0 and either will do."""
    arrival, buses = parse(text)
    least, *others = sorted(wait(arrival, bus) for bus in set(buses.values()))
    if least and least in others:
        raise InputError("two buses tie for the first to leave")


def check_part2(text: str) -> None:
    """Refuse buses that are too rare for the sieve."""
    if sum(parse(text).buses.values()) > MAX_TOTAL:
        raise InputError(f"the bus IDs add up to more than {MAX_TOTAL:,}")


def generate(random: Random, scale: float) -> str:
    """Return prime IDs: two large ones, and small ones a whole ID away from those."""
    primes = [n for n in range(13, 1000) if all(n % d for d in range(2, isqrt(n) + 1))]
    count = max(2, round(7 * scale))
    first, *small = random.sample(primes[: count + 1], count)
    anchors = first, first + 31
    large = random.sample([prime for prime in primes if prime > 400], 2)
    buses = {0: first, **dict(zip(anchors, large, strict=True))}
    for bus in small:
        places = [anchor + step for anchor in anchors for step in (-bus, bus)]
        free = [place for place in places if place > 0 and place not in buses]
        buses[random.choice(free or [max(buses) + 1])] = bus
    schedule = ",".join(str(buses.get(place, "x")) for place in range(max(buses) + 1))
    while True:
        arrival = random.randint(1_000_000, 1_020_000)
        least, second, *_ = sorted(wait(arrival, bus) for bus in buses.values())
        if 0 < least < second:
            return f"{arrival}\n{schedule}"
