import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve

NAMES = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def try_every_position(line, names):
    found = []
    for place, character in enumerate(line):
        if character.isdigit():
            found.append(int(character))
        found += [n for n, name in enumerate(names, 1) if line.startswith(name, place)]
    return 10 * found[0] + found[-1]


# A name without its first letter may be completed by the piece before it.
pieces = st.sampled_from([*NAMES, *(name[1:] for name in NAMES), "x", "0", "7", "zero"])
fragments = st.lists(pieces, max_size=4).map("".join)


@given(fragments, st.integers(0, 9), fragments)
def test_answers_match_trying_every_position(before, digit, after):
    line = f"{before}q{digit}{after}"
    expected = try_every_position(line, []), try_every_position(line, NAMES)
    assert solve(2023, 1, line) == expected


@pytest.mark.parametrize(("value", "name"), list(enumerate(NAMES, 1)))
def test_every_word_is_read(value, name):
    assert solve(2023, 1, name, part=2).part2 == 11 * value


def test_overlapping_words_both_count():
    assert solve(2023, 1, "sevenine", part=2).part2 == 79


def test_lone_digit_is_used_twice():
    assert solve(2023, 1, "sixty5") == (55, 65)


def test_long_run_of_digits_is_not_a_number():
    assert solve(2023, 1, "a1" + "2" * 5000) == (12, 12)


def test_line_of_words_suits_only_part_two():
    assert solve(2023, 1, "a1\nfourteen", part=2).part2 == 11 + 44
    with pytest.raises(InputError, match="line 2: expected at least one digit"):
        solve(2023, 1, "a1\nfourteen", part=1)


def test_zero_spelled_out_is_no_digit():
    with pytest.raises(InputError, match="line 2: expected at least one digit"):
        solve(2023, 1, "a1\nzero", part=2)


@pytest.mark.parametrize(
    ("text", "message"),
    [("a1\nB2", "line 2"), ("a1\n\nb2", "line 2"), ("12\n34", "no letters")],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 1, text)
