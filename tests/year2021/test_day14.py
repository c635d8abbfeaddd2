from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2021.day14 import (
    Manual,
    count_elements,
    count_pairs,
    grow,
    parse,
    part1,
)
from tests.support.puzzles import sample_text


def build(manual, steps):
    polymer = manual.template
    for _ in range(steps):
        grown = (manual.rules.get(a + b, "") + b for a, b in pairwise(polymer))
        polymer = polymer[0] + "".join(grown)
    return polymer


@given(
    st.text("ABC", min_size=1, max_size=6),
    st.dictionaries(st.text("ABC", min_size=2, max_size=2), st.sampled_from("ABCD")),
    st.integers(0, 6),
)
def test_counts_match_the_built_polymer(template, rules, steps):
    manual = Manual(template, rules)
    pairs = count_pairs(template)
    for _ in range(steps):
        pairs = grow(pairs, rules)
    assert count_elements(pairs, template) == Counter(build(manual, steps))


def test_sample_matches_the_built_polymer():
    manual = parse(sample_text(2021, 14))
    counts = Counter(build(manual, 10)).values()
    assert part1(manual) == max(counts) - min(counts)


def test_element_that_never_appears_is_not_the_rarest():
    assert part1(parse("AAB\n\nCC -> D")) == 1


def test_too_many_steps():
    with pytest.raises(InputError, match="at most 1,000 steps"):
        solve(2021, 14, "AB\n\nAB -> A", steps=10**9)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AB", "2 sections"),
        ("AB\nBA\n\nAB -> A", "line 2: expected a blank line"),
        ("AB\n\nAB -> ", "line 3: expected a rule"),
        ("AB\n\nAB -> A\nAB -> B", "line 4: expected only one rule for AB"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 14, text)
