import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2021.day02 import parse, part1, part2

words = st.sampled_from(["forward", "down", "up"])


@given(st.lists(st.tuples(words, st.integers(0, 30)), min_size=1))
def test_matches_steering_two_submarines(commands):
    position = plain_depth = aim = depth = 0
    for word, amount in commands:
        if word == "forward":
            position += amount
            depth += aim * amount
        else:
            change = {"down": amount, "up": -amount}[word]
            plain_depth += change
            aim += change
    course = parse("\n".join(f"{word} {amount}" for word, amount in commands))
    assert (part1(course), part2(course)) == (position * plain_depth, position * depth)


@pytest.mark.parametrize("line", ["back 2", "down", "up -1"])
def test_bad_input(line):
    with pytest.raises(InputError, match="line 2: expected a command"):
        solve(2021, 2, "forward 1\n" + line)
