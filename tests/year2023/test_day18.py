from itertools import pairwise, product
from random import Random

import pytest

from advent import InputError, solve
from advent.toolkit.grid import LETTER_STEPS, neighbours
from advent.toolkit.search import breadth_first
from advent.year2023.day18 import lagoon_size, parse, part1, part2
from advent.year2023.day18.inputs import check_trench
from tests.support.puzzles import sample_text


def dig(moves):
    cells = [(0, 0)]
    for heading, distance in moves:
        (x, y), (dx, dy) = cells[-1], LETTER_STEPS[heading]
        cells += [(x + dx * n, y + dy * n) for n in range(1, distance + 1)]
    return cells[1:]


def flood(moves):
    """Flood the outside at twice the scale, which opens gaps between close walls."""
    trench = set(dig([(heading, 2 * distance) for heading, distance in moves]))
    xs, ys = (range(min(v) - 1, max(v) + 2) for v in zip(*trench, strict=True))
    ground = set(product(xs, ys)) - trench
    outside = dict(breadth_first((xs[0], ys[0]), lambda p: ground & {*neighbours(p)}))
    return sum(cell not in outside for cell in product(xs[1::2], ys[1::2]))


def random_loop(random):
    turns = random.randint(2, 5)
    xs, ys = ([0, *random.choices(range(-4, 5), k=turns - 1), 0] for _ in "xy")
    moves = []
    for (x0, x1), (y0, y1) in zip(pairwise(xs), pairwise(ys), strict=True):
        moves += [("LR"[x1 > x0], abs(x1 - x0)), ("UD"[y1 > y0], abs(y1 - y0))]
    return [move for move in moves if move[1]]


def test_matches_flooding_and_refuses_tangles():
    random, simple, tangled = Random(18), 0, 0
    for moves in (random_loop(random) for _ in range(400)):
        if len(moves) < 4:
            continue
        if len(set(dig(moves))) == len(dig(moves)):
            check_trench(moves)
            assert lagoon_size(moves) == flood(moves)
            simple += 1
        else:
            with pytest.raises(InputError, match="runs into itself"):
                check_trench(moves)
            tangled += 1
    assert min(simple, tangled) > 50


def test_sample():
    plan = parse(sample_text(2023, 18))
    assert part1(plan) == flood([move for move, _ in plan])
    assert part2(plan) == 250_001 * 700_002 + 300_002 * 300_002 + 100_000 * 450_002


def test_long_comb_whose_teeth_share_their_columns():
    teeth = 5_000
    tooth = [("R", 5), ("D", 2), ("L", 5), ("D", 2)]
    spine = [("L", 2), ("U", 4 * teeth), ("R", 2)]
    check_trench(tooth * teeth + spine)
    assert lagoon_size(tooth * teeth + spine) == 15 * teeth + 3 * (4 * teeth + 1)


def test_one_part_survives_the_other():
    text = "R 1 (#00000f)\nD 1 (#000000)\nL 1 (#000000)\nU 1 (#000000)"
    assert solve(2023, 18, text, part=1).part1 == 4
    with pytest.raises(InputError, match="heading from 0 to 3"):
        solve(2023, 18, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("R 2 (#00001)", "line 1"),
        ("R 2 (#000010)", "doesn't return"),
        ("R 3 (#000010)\nL 3 (#000010)", "runs into itself"),
    ],
    ids=["colour", "open", "doubled"],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 18, text, part=1)
