"""Up to 500 seed numbers, and up to 100 maps with 3,000 rules among them.

The maps must lead from `seed` to `location` in the order given, and the sources within
a map mustn't overlap. Destinations may. Part two needs an even number of seed values,
and a range that isn't empty.
"""

from itertools import accumulate, pairwise
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, read_blocks
from advent.year2023.day05 import Almanac, Map, part2

REAL_SIZE = Size(lines=(160, 280), characters=(4900, 8300))
MAX_SEEDS = 500
MAX_MAPS = 100
MAX_RULES = 3000


def check_rules(lines: list[Line]) -> None:
    """Refuse a line that isn't a rule, and rules whose sources overlap."""
    sources = [line.ints(r"(\d+) (\d+) (\d+)", "three numbers")[1:] for line in lines]
    covered = 0
    for source, length in sorted(sources):
        if length:
            if source < covered:
                raise InputError(f"two rules of one map both cover the number {source}")
            covered = source + length


def check(text: str) -> None:
    """Refuse an almanac that is malformed or too large, or whose maps don't chain."""
    (first, *extra), *blocks = read_blocks(text)
    [seeds] = first.match(r"seeds:((?: \d+)+)", "a list like 'seeds: 4 14'")
    if extra:
        raise extra[0].error("a blank line")
    category = "seed"
    for title, *rules in blocks:
        expected = f"a title like '{category}-to-... map:'"
        [category] = title.match(rf"{category}-to-([a-z]+) map:", expected)
        check_rules(rules)
    if category != "location":
        raise InputError("the maps don't end at 'location' (is this all of the input?)")
    for name, count, most in (
        ("seed numbers", len(seeds.split()), MAX_SEEDS),
        ("maps", len(blocks), MAX_MAPS),
        ("rules", sum(len(block) - 1 for block in blocks), MAX_RULES),
    ):
        if count > most:
            raise InputError(f"there are more than {most:,} {name}")


def check_part2(text: str) -> None:
    """Refuse seed numbers that don't describe any range."""
    seeds = text.partition("\n")[0].split()[1:]
    if len(seeds) % 2 or not any(map(int, seeds[1::2])):
        raise InputError("the seeds must be pairs of a start and a length, not all 0")


def shuffling_map(random: Random, count: int, top: int) -> Map:
    """Return rules that rearrange the numbers on each side of one uncovered gap."""
    pieces = list(pairwise([0, *sorted(random.sample(range(1, top), count)), top]))
    gap = random.randrange(len(pieces))
    rules: Map = []
    for run in filter(None, (pieces[:gap], pieces[gap + 1 :])):
        order = random.sample(run, len(run))
        places = accumulate((stop - start for start, stop in order), initial=run[0][0])
        rules += [(to, a, b - a) for to, (a, b) in zip(places, order, strict=False)]
    return random.sample(rules, len(rules))


def generate(random: Random, scale: float) -> str:
    """Return ten separate ranges and seven one-to-one maps of 32-bit numbers."""
    top = max(100, round(2**32 * min(1, scale) ** 4))
    names = "seed soil fertilizer water light temperature humidity location"
    maps = {
        f"{a}-to-{b} map:": shuffling_map(
            random, max(3, round(random.randint(16, 42) * scale)), top
        )
        for a, b in pairwise(names.split())
    }
    seeds: list[int] = []
    # A real answer isn't 0, which many wrong programs would get by luck.
    while not seeds or part2(Almanac(seeds, list(maps.values()))) == 0:
        ends = sorted(random.sample(range(top), 2 * max(2, round(10 * scale))))
        spans = list(pairwise(ends))[::2]
        seeds = [n for a, b in random.sample(spans, len(spans)) for n in (a, b - a)]
    blocks = [
        "\n".join([title, *(" ".join(map(str, rule)) for rule in rules)])
        for title, rules in maps.items()
    ]
    return "\n\n".join([f"seeds: {' '.join(map(str, seeds))}", *blocks])
