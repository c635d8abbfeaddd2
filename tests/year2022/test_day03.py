from string import ascii_lowercase

import pytest

from advent import InputError, solve
from advent.core.catalogue import find_puzzle
from advent.core.generating import generate_input
from advent.year2022.day03 import parse, part1, part2, priority


def first_shared_priority(*strings):
    letters = enumerate(ascii_lowercase + ascii_lowercase.upper(), 1)
    return next(n for n, letter in letters if all(letter in s for s in strings))


@pytest.mark.parametrize("seed", range(5))
def test_answers_match_trying_each_letter(seed):
    text = generate_input(find_puzzle(2022, 3), seed, 0.2)
    lines = text.split()
    cut = [(line[: len(line) // 2], line[len(line) // 2 :]) for line in lines]
    threes = zip(lines[::3], lines[1::3], lines[2::3], strict=True)
    expected = (sum(first_shared_priority(*s) for s in sets) for sets in (cut, threes))
    assert solve(2022, 3, text) == tuple(expected)


def test_priorities_at_the_ends_of_each_alphabet():
    assert [priority(item) for item in "azAZ"] == [1, 26, 27, 52]


def test_repeated_item_counts_once():
    assert part1(parse("ccxcyc")) == 3


def test_badge_is_in_all_three_and_groups_do_not_overlap():
    assert part2(parse("abcd\nabce\nadef\nzx\nzy\nzz")) == 1 + 26


@pytest.mark.parametrize(
    ("part", "text", "message"),
    [
        (1, "aa\naA", "halves of line 2 should share one letter, but share 0"),
        (1, "abab", "but share 2"),
        (2, "aa\naa\nbb", "lines 1 to 3 should share one letter, but share 0"),
        (2, "ab\nab\nab", "but share 2"),
        (2, "aa\naa", "lines in threes"),
    ],
)
def test_each_part_checks_what_it_needs(part, text, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 3, text, part=part)


@pytest.mark.parametrize("text", ["aba", "a1", "éé", "aa\n\nbb"])
def test_bad_rucksack(text):
    with pytest.raises(InputError, match="an even number of letters"):
        solve(2022, 3, text)
