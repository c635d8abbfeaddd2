import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2024.day01 import parse, part1, part2

numbers = st.integers(0, 12)


@given(st.lists(st.tuples(numbers, numbers), min_size=1))
def test_parts_match_taking_minima_and_counting(rows):
    columns = parse("\n".join(f"{a}   {b}" for a, b in rows))
    left, right = [a for a, _ in rows], [b for _, b in rows]
    assert part2(columns) == sum(a for a in left for b in right if a == b)
    distance = 0
    while left:
        distance += abs(min(left) - min(right))
        left.remove(min(left))
        right.remove(min(right))
    assert part1(columns) == distance


@pytest.mark.parametrize("line", ["3", "3 4 5", "3,4"])
def test_line_needs_exactly_two_numbers(line):
    with pytest.raises(InputError, match="line 2: expected two numbers"):
        solve(2024, 1, "1   2\n" + line)
