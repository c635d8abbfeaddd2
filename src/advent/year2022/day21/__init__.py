r"""Evaluate the jobs in dependency order, on linear expressions in one unknown.

Part one works on plain rational numbers. In part two every value is $ax + b$, and
`humn` is $x$ itself. The operands of `root` come out as $a_1 x + b_1$ and
$a_2 x + b_2$, and the answer is $(b_2 - b_1) / (a_1 - a_2)$.

**Input.** A monkey may be heard by several others, but not in a cycle. Division is
exact, never rounded, and each answer must be whole. Part two refuses a product of two
terms in $x$, a division by one, and an equation without a single solution. Numerators
and denominators are limited to 4,000 bits.

**Cost.** $O(n)$ arithmetic operations for $n$ monkeys, and no recursion.
"""

from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from operator import add, mul, sub
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MAX_BITS = 4_000

Number = int | Fraction


class Operation(NamedTuple):
    """The job of combining two other monkeys' numbers."""

    left: str
    symbol: str
    right: str


Jobs = dict[str, int | Operation]


def parse(text: str) -> Jobs:
    """Return each monkey's job, after the jobs that it waits for."""
    jobs: Jobs = {}
    for line in read_lines(text):
        name, number, left, symbol, right = line.match(
            r"([a-z]+): (?:(-?\d+)|([a-z]+) ([-+*/]) ([a-z]+))",
            "a job like 'abcd: 5' or 'abcd: efgh + ijkl'",
        )
        if name in jobs:
            raise line.error("a monkey that has no job yet")
        jobs[name] = int(number) if number else Operation(left, symbol, right)
    return in_order(jobs)


def in_order(jobs: Jobs) -> Jobs:
    """Return the same jobs, with every monkey after the two that it listens to."""
    sorter: TopologicalSorter[str] = TopologicalSorter({"root": ()})
    for name, job in jobs.items():
        if isinstance(job, Operation):
            sorter.add(name, job.left, job.right)
    try:
        return {name: jobs[name] for name in sorter.static_order()}
    except KeyError as error:
        raise InputError(f"the monkey {error} has no job") from None
    except CycleError:
        raise InputError("some monkeys wait for each other in a circle") from None


def divide(top: Number, bottom: Number) -> Number:
    """Return an exact quotient, as an int where possible, since those are faster."""
    if not bottom:
        raise InputError("a monkey divides by zero")
    return Fraction(top, bottom) if top % bottom else top // bottom


def calculate(left: Number, symbol: str, right: Number) -> Number:
    """Return the result of one operation."""
    if symbol == "/":
        result = divide(left, right)
    else:
        result = {"+": add, "-": sub, "*": mul}[symbol](left, right)
    if max(abs(result.numerator), result.denominator).bit_length() > MAX_BITS:
        raise InputError(f"a monkey's number needs over {MAX_BITS:,} bits")
    return result


def whole(number: Number) -> int:
    """Return an answer as an int, and refuse to round it."""
    if number.denominator != 1:
        raise InputError("the answer is not a whole number")
    return int(number)


def part1(jobs: Jobs) -> int:
    """Return the number that root yells."""
    values: dict[str, Number] = {}
    for name, job in jobs.items():
        if isinstance(job, int):
            values[name] = job
        else:
            values[name] = calculate(values[job.left], job.symbol, values[job.right])
    return whole(values["root"])


class Linear(NamedTuple):
    """The expression `a * x + b`, which is a constant when `a` is 0."""

    a: Number
    b: Number


def combine(left: Linear, symbol: str, right: Linear) -> Linear:
    """Return the result of one operation on two expressions."""
    if symbol == "*" and right.a:
        left, right = right, left
    if symbol in "*/" and right.a:
        raise InputError("the equation is not linear in the number that humn yells")
    a = calculate(left.a, symbol, right.a if symbol in "+-" else right.b)
    return Linear(a, calculate(left.b, symbol, right.b))


def express(jobs: Jobs) -> dict[str, Linear]:
    """Return what every monkey yells, when humn yells x."""
    values: dict[str, Linear] = {}
    for name, job in jobs.items():
        if name == "humn":
            values[name] = Linear(1, 0)
        elif isinstance(job, int):
            values[name] = Linear(0, job)
        else:
            values[name] = combine(values[job.left], job.symbol, values[job.right])
    return values


def part2(jobs: Jobs) -> int:
    """Return the number for humn that makes root's two operands equal."""
    root = jobs["root"]
    if isinstance(root, int):
        raise InputError("root has no two numbers to compare")
    a, b = express(jobs | {"root": root._replace(symbol="-")})["root"]
    if not a:
        raise InputError("humn has no effect on whether root's numbers are equal")
    return whole(divide(-b, a))
