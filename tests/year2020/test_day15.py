import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2020.day15 import fast, part1
from advent.year2020.day15.fast import SMALL, part2


def search_back(starting, turns):
    spoken = list(starting)
    while len(spoken) < turns:
        latest, *earlier = reversed(spoken)
        spoken.append(earlier.index(latest) + 1 if latest in earlier else 0)
    return spoken[turns - 1]


numbers = st.integers(0, 6) | st.integers(SMALL - 1, SMALL + 8)


@given(st.lists(numbers, min_size=1, max_size=8), st.integers(1, 60))
def test_parts_match_searching_back(starting, turns):
    expected = search_back(starting, turns)
    assert part1(starting, turns=turns) == part2(starting, turns=turns) == expected


def test_large_starting_number_that_repeats():
    assert part2([999_999, 3, 999_999], turns=4) == 2


def test_bit_set_in_plain_python_where_indices_are_checked(monkeypatch):
    monkeypatch.setattr(fast, "play", getattr(fast.play, "py_func", fast.play))
    monkeypatch.setattr(fast, "SMALL", 4)
    for turns in range(1, 150):
        assert part2([9, 2, 9], turns=turns) == search_back([9, 2, 9], turns)


def test_parts_agree_once_ages_are_large():
    assert part2([3, 1], turns=400_000) == part1([3, 1], turns=400_000)


@pytest.mark.parametrize(
    "text", ["1,-2", "1,2,", "1,1000000", "1," * 100 + "1", "1\n2"]
)
def test_bad_input(text):
    with pytest.raises(InputError, match="expected"):
        solve(2020, 15, text)


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize("turns", [0, 10**8 + 1])
def test_length_of_game_is_limited(part, turns):
    with pytest.raises(InputError, match="number of turns"):
        solve(2020, 15, "1", part=part, turns=turns)
