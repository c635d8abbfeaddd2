from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2021.day13 import fold, parse, part1, part2
from advent.year2021.day13.inputs import check_part2, generate
from tests.support.puzzles import sample_text


def fold_paper(dots, instruction):
    """Lay the flap on the sheet a strip at a time, moving out from the crease."""
    axis, crease = instruction
    if axis == "y":
        turned = fold_paper({(y, x) for x, y in dots}, ("x", crease))
        return {(x, y) for y, x in turned}
    visible = set()
    under = over = crease
    for _ in range(100):
        visible |= {(under, y) for x, y in dots if x in (under, over)}
        under, over = under - 1, over + 1
    return visible


places = st.integers(0, 12)


@given(
    st.sets(st.tuples(places, places)),
    st.tuples(st.sampled_from("xy"), places),
)
def test_fold_matches_folding_paper(dots, instruction):
    assert fold(dots, instruction) == fold_paper(dots, instruction)


def test_sample_matches_folding_paper():
    manual = parse(sample_text(2021, 13))
    dots, counts = manual.dots, []
    for instruction in manual.folds:
        dots = fold_paper(dots, instruction)
        counts.append(len(dots))
    rows = ("".join(".#"[(x, y) in dots] for x in range(9)) for y in range(6))
    assert (part1(manual), part2(manual).drawing) == (counts[0], "\n".join(rows))


def test_crease_is_the_stated_line_and_not_the_middle():
    assert fold({(0, 0), (9, 0)}, ("x", 7)) == {(0, 0), (5, 0)}


def test_dot_on_the_crease_stays():
    assert fold({(2, 3)}, ("y", 3)) == {(2, 3)}


def test_long_flap_sticks_out_and_is_drawn():
    manual = parse("0,0\n5,1\n\nfold along x=1")
    assert fold(manual.dots, manual.folds[0]) == {(0, 0), (-3, 1)}
    assert part2(manual).drawing == "...#\n#..."


def test_dots_and_folds_may_come_in_any_order():
    assert solve(2021, 13, "0,0\nfold along x=1\n2,0\n\n0,1").part1 == 2


def test_dots_times_folds_is_bounded_in_part_two_only():
    dots = "".join(f"{x},0\n" for x in range(2000))
    text = dots + "\n" + "fold along x=0\n" * 1000
    assert solve(2021, 13, text + "fold along y=1", part=1).part1 == 2000
    check_part2(text)
    with pytest.raises(InputError, match="2,000 dots times 1,001 folds is over"):
        solve(2021, 13, text + "fold along y=1", part=2)


@pytest.mark.parametrize("scale", [0.01, 1])
def test_generated_dots_spell_eight_letters(scale):
    for seed in range(5):
        assert len(solve(2021, 13, generate(Random(seed), scale)).part2.letters) == 8


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,2\n3,\n\nfold along x=1", "line 2: expected a dot"),
        ("1,2\n\nfold along z=1", "line 3: expected a dot"),
        ("1,2\n", "no folds"),
        ("fold along x=1", "no dots"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 13, text)
