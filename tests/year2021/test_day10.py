import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2021.day10 import completion_score, parse, part1, part2, scan
from tests.support.puzzles import sample_text


def cancel(line):
    """Delete empty chunks until there are none, and look at what is left."""
    for _ in range(len(line)):
        line = re.sub(r"\(\)|\[\]|\{\}|<>", "", line)
    if stray := re.search(r"[])}>]", line):
        return stray[0], ""
    return "", line[::-1].translate(str.maketrans("([{<", ")]}>"))


def score(missing):
    return int(missing.translate(str.maketrans(")]}>", "1234")), 5)


pieces = st.sampled_from([*"([{<([{<)]}>", "()", "[]", "{<>}"])


@given(st.lists(pieces, max_size=12).map("".join))
def test_stack_matches_cancelling(line):
    illegal, stack = scan(line)
    assert (illegal, "" if illegal else "".join(reversed(stack))) == cancel(line)


@given(st.text(")]}>", min_size=1))
def test_score_is_base_five(missing):
    assert completion_score(list(reversed(missing))) == score(missing)


def test_sample_matches_cancelling():
    text = sample_text(2021, 10)
    illegal, missing = zip(*map(cancel, text.split()), strict=True)
    prices = zip(")]}>", (3, 57, 1197, 25137), strict=True)
    assert part1(parse(text)) == sum(illegal.count(c) * price for c, price in prices)
    _, middle, _ = sorted(score(closers) for closers in missing if closers)
    assert part2(parse(text)) == middle


def test_balanced_line_counts_in_neither_part():
    verdicts = parse("()\n[\n<>")
    assert (part1(verdicts), part2(verdicts)) == (0, 2)


def test_closer_with_nothing_open_is_illegal():
    assert part1(parse("()]")) == 57


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(\n[", "2 incomplete lines"),
        ("(]", "0 incomplete lines"),
        ("(\n(a", "line 2"),
        pytest.param("(" * 1001, "1,000", id="long"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 10, text)
