"""A line for each valve, with a valve AA among them. At most 40 valves have a flow.

AA may have a flow of its own, tunnels may be one-way, and a valve may be out of reach.
"""

from itertools import combinations, pairwise, product
from random import Random
from string import ascii_uppercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines
from advent.year2022.day16 import START

REAL_SIZE = Size(lines=(57, 62), characters=(3300, 3600))
MAX_USEFUL = 40


def check(text: str) -> None:
    """Refuse a valve that is described twice or never, and too many useful ones."""
    rates, mentioned = {}, {START}
    for line in read_lines(text):
        name, rate, others = line.match(
            r"Valve ([A-Z]{2}) has flow rate=(\d+);"
            r" tunnels? leads? to valves? ([A-Z]{2}(?:, [A-Z]{2})*)",
            "'Valve XX has flow rate=N; tunnels lead to valves YY, ZZ'",
        )
        if name in rates:
            raise line.error("a valve that hasn't been described yet")
        rates[name] = int(rate)
        mentioned.update(others.split(", "))
    if missing := mentioned - rates.keys():
        raise InputError(f"valve {min(missing)} isn't described")
    if sum(rate > 0 for rate in rates.values()) > MAX_USEFUL:
        raise InputError(f"more than {MAX_USEFUL} valves have a flow")


def lay_corridors(random: Random, stops: int) -> list[tuple[int, int]]:
    """Return pairs of nearby numbers that join all the stops, up to five at each."""
    corridors = [(random.randrange(max(0, b - 3), b), b) for b in range(1, stops)]
    spare = [(a, b) for a, b in combinations(range(stops), 2) if b - a <= 7]
    # The stops near the start are the best connected.
    for pair in sorted(spare, key=lambda pair: pair[0] + random.uniform(0, 8)):
        has_room = all(sum(end in c for c in corridors) < 5 for end in pair)
        if has_room and pair not in corridors and len(corridors) < 1.8 * stops:
            corridors.append(pair)
    return corridors


def generate(random: Random, scale: float) -> str:
    """Return 15 useful valves, two or three tunnels apart, with high rates far out."""
    useful = min(20, max(2, round(15 * scale**0.3)))  # The cost is exponential.
    names = [a + b for a, b in product(ascii_uppercase, repeat=2) if a + b != START]
    random.shuffle(names)
    stops = [START, *(names.pop() for _ in range(useful))]
    flows = sorted(random.sample(range(3, 26), useful))
    rates = dict(zip(stops[1:], flows, strict=True))
    tunnels: dict[str, list[str]] = {}
    for a, b in lay_corridors(random, len(stops)):
        between = [names.pop() for _ in range(random.choice((1, 1, 2, 2, 2)))]
        for one, other in pairwise([stops[a], *between, stops[b]]):
            tunnels.setdefault(one, []).append(other)
            tunnels.setdefault(other, []).append(one)
    lines = []
    for valve, others in random.sample(list(tunnels.items()), len(tunnels)):
        words = "tunnels lead to valves" if others[1:] else "tunnel leads to valve"
        flow = f"flow rate={rates.get(valve, 0)}"
        lines.append(f"Valve {valve} has {flow}; {words} {', '.join(others)}")
    return "\n".join(lines)
