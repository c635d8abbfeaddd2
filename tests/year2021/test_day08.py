from random import Random

import pytest

from advent import InputError, solve
from advent.year2021.day08.inputs import FONT, scrambled_entry
from tests.support.puzzles import sample_text


def test_scrambled_display_is_read_back():
    random = Random(8)
    for _ in range(100):
        shown = random.choices(range(10), k=4)
        easy = sum(digit in (1, 4, 7, 8) for digit in shown)
        value = int("".join(map(str, shown)))
        assert solve(2021, 8, scrambled_entry(random, shown)) == (easy, value)


def test_font_lights_each_segment_in_the_right_digits():
    lit_in = [
        "".join(str(n) for n, digit in enumerate(FONT.split()) if segment in digit)
        for segment in "abcdefg"
    ]
    assert " ".join(lit_in) == "02356789 045689 01234789 2345689 0268 013456789 0235689"


def test_entries_may_be_broken_after_the_bar():
    text = sample_text(2021, 8).replace("| ", "|\n")
    assert solve(2021, 8, text).part2 == 2741 + 695 + 8313


def test_an_entry_is_joined_from_two_lines_at_most():
    with pytest.raises(InputError, match=r"line 1: .* found '\| \|' "):
        solve(2021, 8, "|\n" * 10)


def test_right_lengths_without_a_wiring_are_refused():
    patterns = [{"cf": "af", "abdfg": "bcdfg"}.get(p, p) for p in FONT.split()]
    text = " ".join(patterns) + " | af af af af"
    assert solve(2021, 8, text, part=1).part1 == 4
    with pytest.raises(InputError, match="line 1: no wiring"):
        solve(2021, 8, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{FONT} |", "ten patterns of"),
        (f"{FONT} | cf cf cf", "ten patterns of"),
        (f"{FONT} | cf cf cf ch", "ten patterns of"),
        (f"{FONT} | cf cf cf ab", "among the ten"),
        (f"{FONT.replace(' cf ', ' ccf ')} | cf cf cf cf", "twice"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 8, text)
