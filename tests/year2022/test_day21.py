from fractions import Fraction
from operator import add, mul, sub, truediv
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2022.day21 import parse, part1, part2
from advent.year2022.day21.inputs import generate

OPERATORS = {"+": add, "-": sub, "*": mul, "/": truediv}


def name(number):
    return "m" + "".join("abcdefghij"[int(digit)] for digit in str(number))


links = st.tuples(st.sampled_from("+-*/"), st.integers(1, 9), st.booleans())


@given(st.integers(-99, 99), st.lists(links, max_size=8))
def test_part2_recovers_a_planted_number(secret, chain):
    lines, last, value = ["humn: 1"], "humn", Fraction(secret)
    for index, (symbol, number, swap) in enumerate(chain):
        order = -1 if swap and symbol != "/" else 1
        left, right = (last, f"k{name(index)}")[::order]
        value = OPERATORS[symbol](*(value, number)[::order])
        last = name(index)
        lines += [f"k{last}: {number}", f"{last}: {left} {symbol} {right}"]
    lines += [f"p: {value.numerator}", f"q: {value.denominator}", "goal: p / q"]
    assert part2(parse("\n".join([*lines, f"root: goal + {last}"]))) == secret


def yell(jobs, monkey):
    if len(job := jobs[monkey]) == 1:
        return Fraction(job[0])
    value = OPERATORS[job[1]](yell(jobs, job[0]), yell(jobs, job[2]))
    assert value > 0 and value.denominator == 1
    return value


@pytest.mark.parametrize("scale", [0.01, 0.2, 1])
def test_generated_inputs_match_recursion_and_stay_whole(scale):
    for seed in range(4):
        jobs = parse(generate(Random(seed), scale))
        assert part1(jobs) == yell(jobs, "root")
        jobs["humn"] = [str(part2(jobs))]
        assert yell(jobs, jobs["root"][0]) == yell(jobs, jobs["root"][2])


def test_humn_on_both_sides():
    assert part2(parse("root: a + b\na: humn + humn\nb: c - humn\nc: 12\nhumn: 1")) == 4


def test_long_chain_needs_no_recursion():
    lines = [f"{name(n)}: {name(n + 1)} + one" for n in range(3000)]
    text = "\n".join(["root: ma + one", *lines, f"{name(3000)}: 0", "one: 1"])
    assert solve(2022, 21, text, part=1).part1 == 3001


SQUARES = "".join(f"{name(n + 1)}: {name(n)} * {name(n)}\n" for n in range(60))
PRODUCT = "root: ma + z\nz: 1\nmfa: 1\n" + "\n".join(
    f"{name(n)}: {name(n + 1)} * k{name(n)}\nk{name(n)}: {10**90}" for n in range(50)
)


@pytest.mark.parametrize(
    ("part", "text", "message"),
    [
        (1, "a: 1", "'root' has no job"),
        (1, "root: a + b\na: 1", "'b' has no job"),
        (1, "root: 1\nroot: 2", "line 2"),
        (1, "root: a + a\na: root + root", "circle"),
        (1, "root: a / a\na: 0", "zero"),
        (1, "root: a / b\na: 1\nb: 2", "whole"),
        pytest.param(1, SQUARES + "ma: 2\nroot: 1", "bits", id="squares"),
        pytest.param(1, PRODUCT, "bits", id="product"),
        (1, "root: 1\na: b + c\nb: a + c\nc: 1", "circle"),
        (2, "root: 1", "no two numbers"),
        (2, "root: a + a\na: 1", "no effect"),
        (2, "root: a + b\na: humn * humn\nb: 4\nhumn: 1", "not linear"),
        (2, "root: a + b\na: b / humn\nb: 4\nhumn: 1", "not linear"),
        (2, "root: a + b\na: humn + humn\nb: 3\nhumn: 1", "whole"),
    ],
)
def test_bad_input(part, text, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 21, text, part=part)
