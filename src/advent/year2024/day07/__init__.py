r"""Undo the operators from the last term to the first.

If a prefix of the terms has the value $v$ and ends in the term $t$, the prefix before
it had $v - t$, or $v / t$, or in part two $v$ without the trailing digits of $t$. Each
counts only if it is a whole number and not negative, which rules out most branches. An
equation holds when the first term is among the values that remain.

**Input.** Whole numbers, zero included. An equation may have up to 100 terms, and a
part may try 2,000,000 candidate values in all.

**Cost.** At worst $O(3^k)$ for an equation of $k$ terms, and on real inputs a few
candidates for each term.
"""

from collections.abc import Callable
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

MAX_CANDIDATES = 2_000_000

StepBack = Callable[[set[int], int], set[int]]


class Equation(NamedTuple):
    """A target, and the terms that may combine to make it."""

    target: int
    terms: list[int]


def parse_equation(line: Line) -> Equation:
    """Return the equation on one line."""
    expected = "an equation like '20: 2 3 4', of at most 100 terms"
    target, terms = line.match(r"(\d+):((?: \d+){1,100})", expected)
    return Equation(int(target), [int(term) for term in terms.split()])


def parse(text: str) -> list[Equation]:
    """Return the equations in a list, since two may have the same target."""
    return [parse_equation(line) for line in read_lines(text)]


def undo(values: set[int], term: int) -> set[int]:
    """Return the values from which adding or multiplying gives one of `values`."""
    earlier = set()
    for value in values:
        if value >= term:
            earlier.add(value - term)
        if term and value % term == 0:
            earlier.add(value // term)
    return earlier


def undo_with_joins(values: set[int], term: int) -> set[int]:
    """Return the same as `undo`, and the values from which joining gives one."""
    shift = 10 ** len(str(term))
    earlier = undo(values, term)
    for value in values:
        if value % shift == term:
            earlier.add(value // shift)
    return earlier


def solvable(equation: Equation, step_back: StepBack) -> bool:
    """Return whether some choice of operators makes the target."""
    target, terms = equation
    values = {target}
    for term in reversed(terms[1:]):
        if term == 0 and 0 in values:
            return True  # Anything times zero is zero.
        values = step_back(values, term)
    return terms[0] in values


def calibration(equations: list[Equation], step_back: StepBack) -> int:
    """Return the sum of the targets that can be made."""
    tried = 0

    def counted(values: set[int], term: int) -> set[int]:
        nonlocal tried
        tried += len(values)
        if tried > MAX_CANDIDATES:
            raise InputError("the equations have too many cases to try")
        return step_back(values, term)

    return sum(each.target for each in equations if solvable(each, counted))


def part1(equations: list[Equation]) -> int:
    """Return the sum of the targets that adding and multiplying can make."""
    return calibration(equations, undo)


def part2(equations: list[Equation]) -> int:
    """Return the sum of the targets that can be made if digits may be joined too."""
    return calibration(equations, undo_with_joins)
