import re
from random import Random

import pytest

from advent import InputError, solve
from advent.year2020.day18.inputs import generate


class Number:
    """Lets Python's parser do the grouping: `-` multiplies, and `/` adds."""

    def __init__(self, value):
        self.value = value

    def __add__(self, other):
        return Number(self.value + other.value)

    def __sub__(self, other):
        return Number(self.value * other.value)

    __truediv__ = __add__


def by_python(line, plus):
    source = re.sub(r"\d+", r"Number(\g<0>)", line.replace("*", "-").replace("+", plus))
    return eval(source).value


def test_rewriting_matches_pythons_parser():
    for line in [*generate(Random(18), 0.3).splitlines(), "10*0+25*((7)+31)"]:
        assert solve(2020, 18, line) == (by_python(line, "+"), by_python(line, "/"))


def test_deep_brackets_need_no_recursion():
    assert solve(2020, 18, "(" * 990 + "2+3" + ")" * 990) == (5, 5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 + 2 *", "arithmetic"),
        ("1 - 2", "arithmetic"),
        ("12", "arithmetic"),
        ("(1 + 2", "pair up"),
        ("1) + (2", "pair up"),
        pytest.param("9 * " * 600 + "9", "at most", id="long"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 18, text)
