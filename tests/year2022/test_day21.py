from fractions import Fraction
from math import gcd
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


@given(st.integers(-99, 99), st.lists(links, max_size=8), st.booleans())
def test_part2_recovers_a_planted_number(secret, chain, goal_first):
    lines, last, value = ["humn: 1"], "humn", secret
    for index, (symbol, number, swap) in enumerate(chain):
        if symbol == "/" and swap and value:
            number *= value
        elif symbol == "/":
            swap, number = False, gcd(number, value)
        order = -1 if swap else 1
        left, right = (last, f"k{name(index)}")[::order]
        value = int(OPERATORS[symbol](*(Fraction(value), number)[::order]))
        last = name(index)
        lines += [f"k{last}: {number}", f"{last}: {left} {symbol} {right}"]
    root = f"root: goal + {last}" if goal_first else f"root: {last} * goal"
    text = "\n".join([*lines, f"goal: {value}", root])
    assert solve(2022, 21, text, part=2).part2 == secret


def yell(jobs, monkey):
    if len(job := jobs[monkey]) == 1:
        return Fraction(job[0])
    value = OPERATORS[job[1]](yell(jobs, job[0]), yell(jobs, job[2]))
    assert value > 0 and value.denominator == 1
    return value


@pytest.mark.parametrize("scale", [0.01, 0.2, 1])
def test_generated_inputs_match_fractions_and_stay_whole(scale):
    for seed in range(4):
        jobs = parse(generate(Random(seed), scale))
        assert part1(jobs) == yell(jobs, "root")
        jobs["humn"] = [str(part2(jobs))]
        assert yell(jobs, jobs["root"][0]) == yell(jobs, jobs["root"][2])


def chain_of(length):
    lines = [f"{name(n)}: {name(n + 1)} + one" for n in range(length)]
    ends = [f"{name(length)}: humn + one", "humn: 0", "one: 1"]
    return "\n".join(["root: ma + one", *lines, *ends])


def test_deepest_chain_with_a_monkey_that_is_heard_often():
    assert tuple(solve(2022, 21, chain_of(857))) == (859, -857)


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
        (1, "root: c * b\nc: a / b\na: 1\nb: 2", "'c' doesn't get a whole"),
        (1, "root: a / a\na: 0", "zero"),
        (1, "root: a / b\na: 1\nb: 2", "whole"),
        pytest.param(1, SQUARES + "ma: 2\nroot: mga + ma", "in all", id="squares"),
        pytest.param(1, SQUARES + "ma: 2\nroot: mbd + ma", "bits", id="few squares"),
        pytest.param(1, chain_of(858), "deep", id="chain"),
        pytest.param(1, PRODUCT, "bits", id="product"),
        (1, "root: 1\na: b + c\nb: a + c\nc: 1", "circle"),
        (2, "root: 1", "no two numbers"),
        (2, "root: a + a\na: 1", "no effect"),
        (2, "root: a + b\na: humn * humn\nb: 4\nhumn: 1", "one path"),
        (2, "root: a + b\na: b * humn\nb: 0\nhumn: 1", "no one number"),
        (2, "root: a + b\na: humn * c\nb: 3\nc: 2\nhumn: 1", "whole"),
    ],
)
def test_bad_input(part, text, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 21, text, part=part)
