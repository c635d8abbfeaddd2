import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2022.day13 import compare, parse, part2
from tests.support.puzzles import sample_text

packets = st.recursive(
    st.integers(0, 3), lambda inner: st.lists(inner, max_size=3), max_leaves=5
)


def padded(packet, depth=20):
    """Wrap every integer to one depth, so that Python's own order applies."""
    if depth == 0:
        return packet
    items = [packet] if isinstance(packet, int) else packet
    return [padded(item, depth - 1) for item in items]


@given(packets, packets)
def test_compare_is_dictionary_order_on_padded_packets(a, b):
    verdict = compare(a, b)
    assert (verdict < 0, verdict > 0) == (padded(a) < padded(b), padded(a) > padded(b))


def test_counting_matches_sorting():
    pairs = parse(sample_text(2022, 13))
    ordered = sorted([[[2]], [[6]], *(p for pair in pairs for p in pair)], key=padded)
    assert part2(pairs) == (ordered.index([[2]]) + 1) * (ordered.index([[6]]) + 1)


def test_a_tie_is_refused_by_the_part_that_it_affects():
    tied_pair, tied_divider = "[1]\n[9]\n\n[[3]]\n[3]", "[2]\n[7]"
    assert solve(2022, 13, tied_pair, part=2).part2 == 10
    assert solve(2022, 13, tied_divider, part=1).part1 == 1
    for part, text in (1, tied_pair), (2, tied_divider):
        with pytest.raises(InputError, match="don't order"):
            solve(2022, 13, text, part=part)


@pytest.mark.parametrize(
    "line", ["[1,]", "[[1]", "[1][2]", "7", "[1.5]", "[" * 5000 + "]" * 5000]
)
def test_bad_packet(line):
    with pytest.raises(InputError, match="line 2: expected a packet"):
        solve(2022, 13, f"[]\n{line}")


def test_packet_without_a_partner():
    with pytest.raises(InputError, match=r"line 4: .* exactly two"):
        solve(2022, 13, "[]\n[1]\n\n[2]")
