r"""Evaluate the jobs in dependency order, and then again with an unknown.

Part one works on plain rational numbers. In part two every value is $ax + b$, and
`humn` is $x$ itself. `root` subtracts its two operands, and the answer is the $x$ that
makes the difference 0, which is $-b / a$.

**Assumes** that no monkey multiplies two terms in $x$ or divides by one, and tests it.
Division is exact, never rounded, and each answer must be whole.

**Cost.** $O(n)$ arithmetic operations for $n$ monkeys, and no recursion.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from graphlib import TopologicalSorter
from operator import add, mul, sub

from advent.toolkit.errors import InputError

Jobs = dict[str, list[str]]  # ["5"] for a number, or ["abcd", "+", "efgh"]
Number = int | Fraction


def parse(text: str) -> Jobs:
    """Return each monkey's job, after the jobs that it waits for."""
    jobs = {name[:-1]: job for name, *job in map(str.split, text.splitlines())}
    waits_for = {name: job[::2] if len(job) == 3 else [] for name, job in jobs.items()}
    return {name: jobs[name] for name in TopologicalSorter(waits_for).static_order()}


def divide(top: Number, bottom: Number) -> Number:
    """Return an exact quotient, which is a fraction only if it has to be."""
    if bottom == 0:
        raise InputError("a monkey divides by zero")
    return Fraction(top, bottom) if top % bottom else top // bottom


OPERATORS: dict[str, Callable[[Number, Number], Number]] = {
    "+": add,
    "-": sub,
    "*": mul,
    "/": divide,
}


def yells(jobs: Jobs) -> Iterator[tuple[str, Number]]:
    """Yield each monkey's name and number."""
    numbers: dict[str, Number] = {}
    for name, job in jobs.items():
        if len(job) == 1:
            numbers[name] = int(job[0])
        else:
            left, symbol, right = job
            numbers[name] = OPERATORS[symbol](numbers[left], numbers[right])
        yield name, numbers[name]


def whole(number: Number) -> int:
    """Return an answer as an int, without rounding it."""
    if number.denominator != 1:
        raise InputError("the answer is not a whole number")
    return int(number)


def part1(jobs: Jobs) -> int:
    """Return the number that root yells."""
    return whole(dict(yells(jobs))["root"])


Linear = tuple[Number, Number]  # (a, b) stands for a * x + b


def combine(left: Linear, symbol: str, right: Linear) -> Linear:
    """Return the result of one operation on two expressions."""
    (a, b), operate, (c, d) = left, OPERATORS[symbol], right
    if symbol in "+-":
        return operate(a, c), operate(b, d)
    if c == 0:  # The right side is the constant d.
        return operate(a, d), operate(b, d)
    if a == 0 and symbol == "*":  # The left side is the constant b.
        return b * c, b * d
    raise InputError("the equation is not linear in the number that humn yells")


def express(jobs: Jobs) -> Iterator[tuple[str, Linear]]:
    """Yield each monkey's name and expression, when humn yells x and root subtracts."""
    values: dict[str, Linear] = {}
    for name, job in jobs.items():
        if name == "humn":
            values[name] = 1, 0
        elif len(job) == 1:
            values[name] = 0, int(job[0])
        else:
            left, symbol, right = job
            symbol = "-" if name == "root" else symbol
            values[name] = combine(values[left], symbol, values[right])
        yield name, values[name]


def part2(jobs: Jobs) -> int:
    """Return the number for humn that makes root's two numbers equal."""
    a, b = dict(express(jobs))["root"]
    if a == 0:
        raise InputError("humn has no effect on whether root's numbers are equal")
    return whole(divide(-b, a))
