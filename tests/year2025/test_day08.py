from math import prod
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2025.day08 import closest_pairs, fast, parse, part1, part2
from tests.support.puzzles import sample_text
from tests.year2025.day08_boxes import clustered_boxes


def relabel(boxes):
    """Yield each pair, and the circuit of every box after it is connected."""
    labels = list(range(len(boxes)))
    for a, b in closest_pairs(boxes):
        labels = [labels[a] if label == labels[b] else label for label in labels]
        yield a, b, labels


coordinates = st.integers(0, 3) | st.sampled_from([500, 999_999_998, 999_999_999])


@given(st.lists(st.tuples(*[coordinates] * 3), min_size=2, max_size=9))
def test_shells_give_the_order_of_a_full_sort(boxes):
    assert list(fast.pairs_in_shells(boxes)) == closest_pairs(boxes)


@pytest.mark.parametrize("side", [4, 30, 10**9])
def test_order_holds_across_batches(side):
    random = Random(side)
    boxes = [[random.randrange(side) for _ in "xyz"] for _ in range(140)]
    assert list(fast.pairs_in_shells(boxes)) == closest_pairs(boxes)


def test_ten_thousand_boxes_in_a_row():
    boxes = [[x, 0, 0] for x in [*range(9_999), 10_001]]
    assert fast.part2(boxes) == 9_998 * 10_001


@pytest.mark.parametrize("limit", ["MAX_MEASURED", "MAX_PAIRS"])
def test_work_is_limited(monkeypatch, limit):
    monkeypatch.setattr(fast, limit, 1)
    with pytest.raises(InputError, match="too many pairs"):
        solve(2025, 8, "0,0,0\n0,1,0\n0,900,0", part=2)


def test_sample_is_generated_and_matches_relabelling():
    assert sample_text(2025, 8) == clustered_boxes()
    boxes = parse(clustered_boxes())
    history = list(relabel(boxes))
    labels = history[999][2]
    assert part1(boxes) == prod(sorted(map(labels.count, set(labels)))[-3:])
    a, b = next((a, b) for a, b, labels in history if len(set(labels)) == 1)
    assert part2(boxes) == boxes[a][0] * boxes[b][0]


def test_pair_within_one_circuit_uses_up_a_connection():
    boxes = parse("0,0,0\n1,0,0\n3,0,0\n20,0,0\n25,0,0\n90,0,0")
    assert part1(boxes, connections=3) == fast.part1(boxes, connections=3) == 3


def test_distant_box_is_reached_and_the_product_is_exact():
    boxes = parse("99998,0,0\n99999,0,0\n999999999,0,0")
    assert part2(boxes) == fast.part2(boxes) == 99_999 * 999_999_999


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,2,3\n4,5", "line 2: expected a box"),
        ("1,2,3\n4,5,1000000000", "line 2: expected a box"),
        ("1,2,3", "found 1"),
        ("1,2,3\n4,5,6\n9,9,9", "fewer than three circuits"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2025, 8, text, connections=10**30)
