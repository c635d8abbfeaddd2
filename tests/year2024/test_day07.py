from operator import add, mul

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.toolkit.limits import limited
from advent.year2024.day07 import concatenate, fast, parse, part1, part2, results
from advent.year2024.day07.working import show_part2


@given(
    st.lists(st.sampled_from([0, 1, 2, 3, 9, 10, 11, 100]), min_size=1, max_size=5),
    st.booleans(),
)
def test_undoing_matches_working_forwards(terms, joining):
    operators = [add, mul, concatenate]
    made = results(terms, operators if joining else operators[:2])
    part = fast.part2 if joining else fast.part1
    for target in {*results(terms, operators), *range(1, 30)}:
        assert part([(target, terms)]) == (target if target in made else 0)


def test_every_term_is_used():
    equations = parse("6: 2 3 4\n6: 4 2 3")
    assert (part1(equations), part2(equations)) == (0, 0)


def test_equal_targets_both_count():
    assert part1(parse("6: 2 3\n6: 1 5\n6: 4 4")) == 12


def test_longest_equation():
    assert solve(2024, 7, "100:" + " 1" * 100) == (100, 100)


def test_all_equations_share_one_budget(monkeypatch):
    monkeypatch.setattr(fast, "limited", lambda _, problem: limited(3, problem))
    assert fast.part1(parse("5: 2 3\n" * 3)) == 15
    with pytest.raises(InputError, match="too many cases"):
        fast.part1(parse("5: 2 3\n" * 4))


def test_the_working_refuses_a_long_equation():
    with pytest.raises(InputError, match="at most 15"):
        list(show_part2(parse("16:" + " 1" * 16)))


@pytest.mark.parametrize("text", ["6:", "6 2 3", "6: 2 -3", "6:" + " 1" * 101])
def test_bad_input(text):
    with pytest.raises(InputError, match="expected an equation"):
        solve(2024, 7, text)
