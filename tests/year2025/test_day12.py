from itertools import product
from random import Random

import pytest

from advent import InputError, solve
from advent.year2025.day12 import fits, inputs, parse, part1
from tests.support.puzzles import sample_text

PLUS = "0:\n.#.\n###\n.#.\n\n"


def placements(shape, region):
    floor = set(product(range(region.width), range(region.length)))
    found = set()
    for cells in shape, [(y, x) for x, y in shape]:
        for sx, sy in product((1, -1), repeat=2):
            for dx, dy in product(range(-2, region.length + 2), repeat=2):
                found.add(frozenset((sx * x + dx, sy * y + dy) for x, y in cells))
    return [cells for cells in found if cells <= floor]


def try_every_placement(shapes, region):
    covered = {frozenset()}
    for shape, wanted in zip(shapes, region.counts, strict=True):
        places = placements(shape, region)
        for _ in range(wanted):
            covered = {c | place for c in covered for place in places if not c & place}
    return bool(covered)


@pytest.mark.parametrize("seed", range(60))
def test_random_regions_match_trying_every_placement(seed):
    random = Random(seed)
    text = ""
    for number in range(2):
        cells = random.sample("#.", counts=(4 + number, 5 - number), k=9)
        text += "{}:\n{}{}{}\n{}{}{}\n{}{}{}\n\n".format(number, *cells)
    size = f"{random.randint(3, 5)}x{random.randint(3, 4)}"
    shapes, [region] = parse(f"{text}{size}: {random.randint(1, 2)} 1")
    assert fits(shapes, region) == try_every_placement(shapes, region)


def test_sample_matches_trying_every_placement():
    farm = parse(sample_text(2025, 12))
    expected = [try_every_placement(farm.shapes, region) for region in farm.regions]
    assert [fits(farm.shapes, r) for r in farm.regions] == expected
    assert part1(farm) == sum(expected)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        pytest.param(PLUS + "4x4: 2", 0, id="area is not enough"),
        pytest.param(PLUS + "5x4: 2\n4x5: 2", 2, id="blocks are not needed"),
        pytest.param(PLUS + "2x9: 1", 0, id="too narrow"),
        pytest.param(PLUS + "1x1: 0", 1, id="no presents"),
        pytest.param("0:\n##\n#.\n\n3x2: 2", 1, id="nothing to spare"),
        pytest.param("0:\n###\n##.\n\n4x4: 3", 1, id="needs a flip"),
        pytest.param("0:\n#.#\n\n2x2: 1", 0, id="no wrapping round"),
        pytest.param(PLUS + "3000x3000: 1000000\n900x900: 162001", 1, id="huge"),
    ],
)
def test_verdicts(text, answer):
    assert solve(2025, 12, text).part1 == answer


def test_long_search_needs_no_recursion():
    shapes, [region] = parse("0:\n##\n\n50x50: 1250")
    assert fits(shapes, region)


def test_regions_share_one_limit_on_states(monkeypatch):
    monkeypatch.setattr(inputs, "MAX_STATES", 204)
    single = "0:\n#\n\n"
    assert solve(2025, 12, single + "1x1: 1\n" * 2).part1 == 2
    with pytest.raises(InputError, match=r"line 6: .* 204 states"):
        solve(2025, 12, single + "1x1: 1\n" * 3)


def test_search_gives_up_without_guessing(monkeypatch):
    monkeypatch.setattr(inputs, "MAX_STATES", 110)
    with pytest.raises(InputError, match=r"line 6: .* 110 states"):
        solve(2025, 12, PLUS + "6x6: 5")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4x4: 1", "1 to 20 shapes"),
        ("1:\n#\n\n4x4: 1", "the heading '0:'"),
        ("0:\n\n4x4: 1", "a shape of"),
        ("0:\n...\n\n4x4: 1", "a shape of"),
        ("0:\n####\n\n4x4: 1", "a shape of"),
        (PLUS + "4x4: 1 1", "a region like '6x4: 1'"),
        (PLUS + "0x4: 1", "a region like"),
        (PLUS + "60x60: 700", "2,500 cells"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2025, 12, text)
