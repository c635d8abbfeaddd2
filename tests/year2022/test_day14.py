import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2022.day14 import fast, parse, part1, part2


def one_by_one(rock, has_floor):
    blocked, bottom = set(rock), max(y for _, y in rock)
    while (500, 0) not in blocked:
        x, y = 500, 0
        while y <= bottom:
            free = [n for n in (x, x - 1, x + 1) if (n, y + 1) not in blocked]
            if not free:
                break
            x, y = free[0], y + 1
        if y > bottom and not has_floor:
            break
        blocked.add((x, y))
    return len(blocked) - len(rock)


@given(
    st.lists(
        st.tuples(st.integers(493, 503), st.integers(1, 8), st.integers(1, 7)),
        min_size=1,
    )
)
def test_both_parts_match_dropping_every_grain(ledges):
    rock = {(x + i, y) for x, y, length in ledges for i in range(length)}
    assert part1(rock) == fast.part1(rock) == one_by_one(rock, has_floor=False)
    assert part2(rock) == fast.part2(rock) == one_by_one(rock, has_floor=True)


def test_heap_spreads_past_column_zero():
    assert solve(2022, 14, "0,600 -> 0,600").part2 == 602**2 - 1


def test_sand_that_reaches_the_source_in_part_one():
    assert (
        part1(parse("497,2 -> 503,2")) == solve(2022, 14, "497,2 -> 503,2").part1 == 4
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,1 -> 2,2", "horizontal and vertical"),
        ("1,1 -> 1,9999999999", "at most 1000"),
        ("499,0 -> 501,0", "inside rock"),
        ("1,1 ->", "expected a path"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 14, text)
