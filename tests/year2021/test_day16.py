import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2021.day16 import Packet, parse, part1, part2
from advent.year2021.day16.inputs import MAX_DEPTH, encode, to_hex
from tests.support.puzzles import sample_text


def literal(version, value):
    return Packet(version, 4, value, [])


def holding(version, type_id, children):
    return Packet(version, type_id, 0, children)


def operator(type_id, *values):
    return holding(0, type_id, [literal(0, value) for value in values])


def nest(depth):
    packet = literal(1, 7)
    for _ in range(depth - 1):
        packet = holding(1, 0, [packet])
    return to_hex(encode(packet))


versions = st.integers(0, 7)
packets = st.recursive(
    st.builds(literal, versions, st.integers(0, 2**70)),
    lambda inner: st.builds(
        holding, versions, st.sampled_from([0, 1, 2, 3, 5, 6, 7]), st.lists(inner)
    ),
    max_leaves=8,
)


@given(packets)
def test_parsing_undoes_encoding(packet):
    text = to_hex(encode(packet))
    assert parse(text) == packet
    assert solve(2021, 16, text, part=1).part1 == part1(packet)


def test_sample_is_this_expression():
    product = holding(3, 1, [literal(2, 6), literal(5, 7)])
    largest = holding(4, 3, [literal(1, 300), literal(0, 9)])
    less = holding(7, 6, [literal(6, 2), literal(3, 5)])
    text = to_hex(encode(holding(0, 0, [product, largest, less])))
    assert sample_text(2021, 16).strip() == text
    assert part1(parse(text)) == 3 + 2 + 5 + 4 + 1 + 7 + 6 + 3
    assert part2(parse(text)) == 6 * 7 + max(300, 9) + (2 < 5)


def test_every_operator():
    values = [part2(operator(type_id, 5, 3)) for type_id in (0, 1, 2, 3, 5, 6, 7)]
    assert list(map(str, values)) == ["8", "15", "3", "5", "1", "0", "0"]
    assert [part2(operator(type_id, 4, 4)) for type_id in (5, 6, 7)] == [0, 0, 1]


def test_deepest_nesting_is_inside_the_recursion_limit():
    assert solve(2021, 16, nest(MAX_DEPTH)) == (MAX_DEPTH, 7)


BAD = {
    "ends inside": to_hex(encode(operator(0, 1, 2)))[:-4],
    "only zeros": to_hex(encode(literal(0, 1)) + "001"),
    "past the end": to_hex(f"0000000{10:015b}" + encode(literal(0, 1))),
    "nested more": nest(MAX_DEPTH + 1),
    "take 0 operands": to_hex(encode(operator(2))),
    "take 3 operands": to_hex(encode(operator(7, 1, 1, 1))),
    "10,000 bits": to_hex(encode(literal(0, 2**10_000))),
    "hexadecimal": "12G4",
}


@pytest.mark.parametrize("message", BAD)
def test_bad_input(message):
    with pytest.raises(InputError, match=message):
        solve(2021, 16, BAD[message])
