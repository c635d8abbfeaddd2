import re
from functools import reduce
from itertools import permutations
from random import Random

import pytest

from advent import InputError, solve
from advent.year2021.day18 import add, fast, magnitude, parse, part1, part2
from advent.year2021.day18.inputs import random_number
from tests.support.puzzles import sample_text


def tokens(line):
    return [int(t) if t.isdigit() else t for t in re.findall(r"[][]|\d", line)]


def act(number):
    """Apply the first rule that fits to a list of tokens, and say if one did."""
    places = [i for i, token in enumerate(number) if isinstance(token, int)]
    depth = 0
    for at, token in enumerate(number):
        depth += (token == "[") - (token == "]")
        if depth == 5:
            for i in [i for i in places if i < at][-1:]:
                number[i] += number[at + 1]
            for i in [i for i in places if i > at + 2][:1]:
                number[i] += number[at + 2]
            number[at : at + 4] = [0]
            return True
    for i in places:
        if number[i] >= 10:
            number[i : i + 1] = ["[", number[i] // 2, (number[i] + 1) // 2, "]"]
            return True
    return False


def add_by_the_rules(left, right):
    number = ["[", *left, *right, "]"]
    while act(number):
        pass
    return number


def measure(stream):
    token = next(stream)
    if token != "[":
        return token
    value = 3 * measure(stream) + 2 * measure(stream)
    next(stream)
    return value


def test_two_sweeps_match_the_rules_and_obey_the_bound():
    random, ceiling = Random(18), fast.ceilings()
    for _ in range(150):
        lines = random_number(random), random_number(random)
        left, right = parse("\n".join(lines))
        expected, found = add_by_the_rules(*map(tokens, lines)), add(left, right)
        assert fast.quick_add(left, right) == found
        assert found.values == [token for token in expected if isinstance(token, int)]
        assert magnitude(found) == measure(iter(expected))
        assert magnitude(found) <= ceiling[sum(left.values + right.values)]


@pytest.mark.parametrize("seed", range(10))
def test_pruning_matches_trying_every_pair(seed):
    random = Random(seed)
    numbers = parse("\n".join(random_number(random) for _ in range(12)))
    assert fast.part2(numbers) == part2(numbers)


def test_sample_matches_the_rules():
    text = sample_text(2021, 18)
    lines = [tokens(line) for line in text.split()]
    sums = [add_by_the_rules(*pair) for pair in permutations(lines, 2)]
    assert part1(parse(text)) == measure(iter(reduce(add_by_the_rules, lines)))
    assert part2(parse(text)) == max(measure(iter(number)) for number in sums)


def test_fullest_numbers_are_inside_the_table_of_bounds():
    line = reduce(lambda inner, _: f"[{inner},{inner}]", range(4), "9")
    expected = measure(iter(add_by_the_rules(tokens(line), tokens(line))))
    assert fast.part2(parse(f"{line}\n{line}")) == expected


def test_a_line_is_not_added_to_itself():
    assert solve(2021, 18, "[9,9]\n[0,0]").part2 == 135


@pytest.mark.parametrize(
    "line",
    ["0", "7", "[1,2", "[1,2,3]", "[10,1]", "[1,2][3,4]", "[[[[[1,1],1],1],1],1]"],
)
def test_bad_line(line):
    with pytest.raises(InputError, match="line 2"):
        solve(2021, 18, "[1,1]\n" + line)


def test_part2_needs_two_numbers():
    with pytest.raises(InputError, match="needs two numbers"):
        solve(2021, 18, "[1,1]")


def test_limit_is_on_additions_and_not_on_lines(monkeypatch):
    monkeypatch.setattr(fast, "MAX_WORK", 400)
    assert fast.part2(parse("[[[9,0],0],0]\n" * 2 + "[0,0]\n" * 1000)) == 5 * 27 * 9
    with pytest.raises(InputError, match="too many sums"):
        solve(2021, 18, "[1,1]\n" * 11)
