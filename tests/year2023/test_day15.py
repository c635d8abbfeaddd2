import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2023.day15 import hash_of, parse, part2

LABELS = st.sampled_from(["cat", "doe", "jay", "asp", "ox"])


@given(st.text("abyz=-19"))
def test_hash_is_a_polynomial_in_17(word):
    terms = (ord(c) * 17**power for power, c in enumerate(reversed(word), 1))
    assert hash_of(word) == sum(terms) % 256


@given(st.lists(st.tuples(LABELS, st.integers(0, 3)), min_size=1))
def test_dictionaries_match_a_list_for_each_box(steps):
    boxes = [[] for _ in range(256)]
    for label, length in steps:
        box = boxes[hash_of(label)]
        slot = next((n for n, lens in enumerate(box) if lens[0] == label), len(box))
        box[slot : slot + 1] = [(label, length)] if length else []
    text = ",".join(f"{label}={n}" if n else f"{label}-" for label, n in steps)
    assert part2(parse(text)) == sum(
        number * slot * length
        for number, box in enumerate(boxes, 1)
        for slot, (_, length) in enumerate(box, 1)
    )


def test_line_breaks_are_ignored():
    assert parse("ox=1,c\nat-\n") == ["ox=1", "cat-"]
    assert solve(2023, 15, "ox=1,c\nat-\n") == solve(2023, 15, "ox=1,cat-")


@pytest.mark.parametrize("step", ["", "ox", "ox=", "ox=0", "ox=12", "=3", "ox-3"])
def test_bad_step(step):
    with pytest.raises(InputError, match="step 2"):
        solve(2023, 15, "cat=1," + step)
