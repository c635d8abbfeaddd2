from itertools import accumulate
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2022.day10 import lit_pixels, parse, part2, register_values
from advent.year2022.day10.inputs import program_for
from tests.support.puzzles import sample_text


@pytest.mark.parametrize("word", ["ELFSCOPE", "ZJUKHGAB"])
def test_generated_program_spells_its_word(word):
    assert str(solve(2022, 10, program_for(word, Random(10))).part2) == word


@given(st.lists(st.none() | st.integers(-9, 9), min_size=1))
def test_running_the_program_matches_running_totals(program):
    text = "\n".join("noop" if n is None else f"addx {n}" for n in program)
    changes = [0 if word.isalpha() else int(word) for word in text.split()]
    assert register_values(parse(text)) == list(accumulate(changes, initial=1))[:-1]


def test_sprite_does_not_wrap_round_the_screen():
    assert lit_pixels([-1] * 80) == {(0, 0), (0, 1)}
    assert lit_pixels([40] * 80) == {(39, 0), (39, 1)}


def test_cycles_after_the_last_pixel_are_ignored():
    assert str(part2(parse(sample_text(2022, 10) + "noop\n" * 80))) == "ELFSCOPE"


def test_short_program_spoils_only_the_part_that_needs_more():
    text = "noop\n" * 220
    assert solve(2022, 10, text, part=1).part1 == 720
    with pytest.raises(InputError, match="lasts 220 of the 240 cycles"):
        solve(2022, 10, text)


@pytest.mark.parametrize("text", ["addx", "noop 1", "addx 1.5"])
def test_bad_input(text):
    with pytest.raises(InputError, match="line 1"):
        solve(2022, 10, text)
