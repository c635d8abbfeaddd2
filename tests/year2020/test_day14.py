from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2020.day14 import fast, inputs, parse, part1, part2


def program(writes):
    lines = (f"mask = {m:0>36}\nmem[{a}] = {v}" for m, a, v in writes)
    return "\n".join(lines)


def run_on_strings(writes):
    first, second = {}, {}
    for mask, address, value in writes:
        pairs = zip(mask, f"{value:06b}", strict=True)
        first[address] = int("".join(b if m == "X" else m for m, b in pairs), 2)
        pairs = zip(mask, f"{address:06b}", strict=True)
        choices = ({"0": b, "1": "1", "X": "01"}[m] for m, b in pairs)
        second |= dict.fromkeys(product(*choices), value)
    return sum(first.values()), sum(second.values())


six_bits = st.integers(0, 63)
masks = st.text("01X", min_size=6, max_size=6)


@given(st.lists(st.tuples(masks, six_bits, six_bits), min_size=1, max_size=12))
def test_parts_match_listing_every_address(writes):
    model = parse(text := program(writes))
    assert (part1(model), part2(model)) == run_on_strings(writes)
    assert solve(2020, 14, text) == run_on_strings(writes)


def test_every_bit_may_float():
    text = program([("X" * 36, 0, 3), ("0", 9, 1)])
    assert solve(2020, 14, text).part2 == 3 * 2**36 - 2
    with pytest.raises(InputError, match="too many floating bits"):
        part2(parse(text))


def test_exponential_splitting_is_refused_by_part_two_only():
    crossing = [("X" * n + "111" + "X" * (33 - n), 0, 1) for n in range(0, 36, 3)]
    text = program([("X" * 36, 0, 1), *crossing])
    with pytest.raises(InputError, match="too many blocks"):
        solve(2020, 14, text)
    assert solve(2020, 14, text, part=1).part1 == 7


def test_writes_are_limited(monkeypatch):
    monkeypatch.setattr(inputs, "MAX_WRITES", 19)
    with pytest.raises(InputError, match="over 19 writes"):
        solve(2020, 14, program([("0", address, 1) for address in range(20)]))


def test_only_later_overlapping_blocks_are_found():
    patterns = "0XXX", "1XX0", "X1X1", "XX00"
    blocks = [fast.to_block(p.zfill(36), 0) for p in patterns]
    assert list(fast.later_overlaps(blocks)) == [0b1100, 0b1000, 0, 0]


MASK = "mask = " + "X" * 36


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("mem[1] = 2", "line 1: expected 'mask = '"),
        (MASK[:-1], "36 characters"),
        (MASK, "writes nothing"),
        (MASK + "\nmem[1] =", "line 2: expected a write"),
        (MASK + f"\nmem[{2**36}] = 1", "fit in 36 bits"),
        (MASK + f"\nmem[1] = {2**36}", "fit in 36 bits"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 14, text)


def test_blocks_still_count_once_they_are_overwritten(monkeypatch):
    monkeypatch.setattr(fast, "MAX_HANDLED", 10_000)
    crossing = [("X" * n + "111" + "X" * (33 - n), 0, 1) for n in range(0, 21, 3)]
    with pytest.raises(InputError, match="too many blocks"):
        solve(2020, 14, program([("X" * 36, 0, 1), *crossing] * 100))
