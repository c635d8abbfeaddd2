from functools import reduce
from itertools import pairwise
from random import Random

import pytest

from advent import InputError, solve
from advent.year2023.day05 import convert_spans, parse, part1, part2, seed_spans

TITLES = ("seed-to-soil", "soil-to-water", "water-to-location")


def follow(number, maps):
    for rules in maps:
        for target, source, length in rules:
            if source <= number < source + length:
                number += target - source
                break
    return number


def random_rules(random):
    """Return rules that may touch, be empty, or share destinations."""
    ends = sorted(random.choices(range(30), k=6))
    rules = [(random.randrange(30), a, b - a) for a, b in pairwise(ends)]
    return random.sample(rules, random.randint(0, 5))


def test_spans_match_following_every_seed():
    random = Random(5)
    for _ in range(300):
        maps = [random_rules(random) for _ in TITLES]
        a, b, m, n = (random.randrange(20) for _ in range(4))
        text = f"seeds: {a} {m + 1} {b} {n}"
        for title, rules in zip(TITLES, maps, strict=True):
            text += f"\n\n{title} map:" + "".join(f"\n{t} {s} {k}" for t, s, k in rules)
        almanac = parse(text)
        places = {follow(s, maps) for s in [*range(a, a + m + 1), *range(b, b + n)]}
        spans = reduce(convert_spans, almanac.maps, seed_spans(almanac.seeds))
        assert [place for span in spans for place in range(*span)] == sorted(places)
        assert part1(almanac) == min(follow(seed, maps) for seed in (a, m + 1, b, n))
        assert part2(almanac) == min(places)


def test_one_good_seed_in_a_vast_range():
    text = f"seeds: 100 {10**30}\n\nseed-to-location map:\n3 {10**20 + 7} 1"
    assert part2(parse(text)) == 3


@pytest.mark.parametrize("seeds", ["4 2 9", "4 0"])
def test_seeds_that_suit_only_part_one(seeds):
    text = f"seeds: {seeds}\n\nseed-to-location map:\n50 0 3"
    assert solve(2023, 5, text, part=1).part1 == 4
    with pytest.raises(InputError, match="pairs"):
        solve(2023, 5, text)


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("\n\nseed-to-soil map:\n1 2 3", "don't end at 'location'"),
        ("\n\nsoil-to-location map:\n1 2 3", "line 3: expected a title"),
        ("\n\nseed-to-location map:\n1 2", "line 4: expected three numbers"),
        ("\n\nseed-to-location map:\n1 2 3\n9 4 2", "both cover the number 4"),
        ("\nseed-to-location map:\n1 2 3", "line 2: expected a blank line"),
        pytest.param(" 1" * 499 + "\n\nseed-to-location map:", "500 seed", id="seeds"),
        pytest.param(
            "\n\nseed-to-seed map:" * 100 + "\n\nseed-to-location map:",
            "100 maps",
            id="maps",
        ),
        pytest.param(
            "\n\nseed-to-location map:" + "\n1 2 0" * 3001, "3,000 rules", id="rules"
        ),
    ],
)
def test_bad_input(rest, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 5, "seeds: 1 2" + rest)
