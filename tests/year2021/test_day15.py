import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2021.day15 import full_map, parse, part1, part2

maps = st.integers(1, 6).flatmap(
    lambda width: st.lists(
        st.text("1259", min_size=width, max_size=width), min_size=1, max_size=6
    )
)


@given(maps.map("\n".join), st.integers(1, 6))
def test_buckets_match_a_heap(text, tiles):
    cave = parse(text)
    assert solve(2021, 15, text, tiles=tiles) == (part1(cave), part2(cave, tiles=tiles))


def test_risk_wraps_from_nine_to_one():
    assert full_map(parse("8"), 3) == parse("891\n912\n123")


@pytest.mark.parametrize("text", ["19111\n11191", "11\n91\n11\n19\n11"])
def test_path_may_go_up_or_left(text):
    assert part1(parse(text)) == solve(2021, 15, text).part1 == 7


@pytest.mark.parametrize("text", ["10\n11", "123\n12"])
def test_bad_map(text):
    with pytest.raises(InputError, match="expected a row"):
        solve(2021, 15, text)


@pytest.mark.parametrize("tiles", [0, 10**9])
def test_bad_number_of_tiles(tiles):
    with pytest.raises(InputError, match="whole map"):
        solve(2021, 15, "1", tiles=tiles)
