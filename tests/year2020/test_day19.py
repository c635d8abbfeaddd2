from itertools import product
from random import Random

import pytest

from advent import InputError, solve
from advent.toolkit.limits import limited
from advent.year2020.day19 import Transmission, fast, part1, part2

WORDS = ["".join(word) for n in range(1, 8) for word in product("ab", repeat=n)]
SINGLE_LETTERS = '0: 8 11\n8: 42\n11: 42 31\n42: "a"\n31: "b"\n\n'


def derives(rules, todo, word):
    """Expand the leftmost rule in every way."""
    if not todo or len(todo) > len(word):
        return not todo and not word
    first, *rest = todo
    if isinstance(rules[first], str):
        return word[0] == rules[first] and derives(rules, rest, word[1:])
    return any(derives(rules, choice + rest, word) for choice in rules[first])


@pytest.mark.parametrize("seed", range(15))
def test_ambiguous_rules_of_mixed_lengths_match_backtracking(seed):
    random = Random(seed)
    rules = {1: "a", 2: "b"}
    for number in 3, 31, 42:
        rules[number] = [random.choices([*rules], k=random.randint(1, 2)) for _ in "ab"]
    rules |= {8: [[42]], 11: [[42, 31]], 0: random.choice([[[8, 11]], [[11, 8], [3]]])}
    looped = rules | {8: [[42], [42, 8]], 11: [[42, 31], [42, 11, 31]]}
    words = random.sample(WORDS, 80)
    for methods, grammar in ((part1, fast.part1), rules), ((part2, fast.part2), looped):
        expected = sum(derives(grammar, [0], word) for word in words)
        assert {part(Transmission(rules, words)) for part in methods} == {expected}


def test_loops_go_as_deep_as_the_message_needs():
    messages = f"{'a' * 101}{'b' * 100}\n{'a' * 100}{'b' * 100}"
    assert solve(2020, 19, SINGLE_LETTERS + messages).part2 == 1


def test_no_match_runs_from_one_message_into_the_next():
    assert solve(2020, 19, '0: 1 1\n1: "a"\n\na\na\naa\naa', part=1).part1 == 2


def test_exponential_grammar_is_refused(monkeypatch):
    monkeypatch.setattr(fast, "limited", lambda _, problem: limited(1000, problem))
    rules = "".join(f"{n}: {n + 1} | {n + 1}\n" for n in range(60))
    with pytest.raises(InputError, match="calls"):
        solve(2020, 19, rules + '60: "a"\n\na')


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('0: 0 1 | 1\n1: "a"\n\naa', "begin with itself"),
        ("0: 1\n\na", "no rule 1"),
        ('0: "a"\n0: "b"\n\na', "same number"),
        ("0: 1 |\n\na", "line 1"),
        ('0: "a"', "2 sections"),
        ('0: "a"\n\na', "needs rules"),
        pytest.param('0: "a"\n\n' + "a" * 200_001, "characters", id="long"),
        pytest.param(SINGLE_LETTERS + "a" * 20_000, "too deeply", id="deep"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 19, text)
