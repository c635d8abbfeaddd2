import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2023.day09 import difference_table, part1, part2


@given(st.lists(st.integers(-9, 9), max_size=8), st.integers(1, 4))
def test_both_ends_lie_on_the_polynomial(coefficients, extra):
    before, *history, after = (
        sum(c * x**power for power, c in enumerate(coefficients))
        for x in range(-1, len(coefficients) + extra + 1)
    )
    assert (part1([history]), part2([history])) == (after, before)


@given(st.lists(st.integers(-1, 1), min_size=1, max_size=5))
def test_a_history_is_accepted_exactly_when_it_reaches_zeros(history):
    text = " ".join(map(str, history))
    if difference_table(history)[-1]:
        assert solve(2023, 9, text).part1 == part1([history])
    else:
        with pytest.raises(InputError, match="never reach a row of zeros"):
            solve(2023, 9, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 4 8", "never reach a row of zeros"),
        ("5", "never reach a row of zeros"),
        ("1 1\n2 x", "line 2"),
        ("0 " * 501, "at most 500"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 9, text)
