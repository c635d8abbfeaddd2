"""Undo the operators from the last number to the first.

If some numbers have the value $v$ and the last of them is $t$, the others had $v - t$,
or $v / t$, or in part two $v$ without the trailing digits of $t$. Each counts only if
it is whole and not negative, which on real inputs leaves a few candidates per number.
A part may undo 2,000,000 candidates in all.
"""

from collections.abc import Iterator

from advent.toolkit.limits import limited
from advent.year2024.day07 import Equation


def undo(values: set[int], number: int, joining: bool) -> set[int]:
    """Return the values from which one operator and a number give one of `values`."""
    earlier, shift = set(), 10 ** len(str(number)) if joining else 0
    for value in values:
        if value >= number:
            earlier.add(value - number)
        if number and value % number == 0:
            earlier.add(value // number)
        if joining and value % shift == number:
            earlier.add(value // shift)
    return earlier


def solvable(equation: Equation, joining: bool, budget: Iterator[int]) -> bool:
    """Return whether some choice of operators makes the target."""
    target, numbers = equation
    values = {target}
    for number in reversed(numbers[1:]):
        if number == 0 and 0 in values:
            return True  # Anything times zero is zero.
        for _ in values:
            next(budget)
        values = undo(values, number, joining)
    return numbers[0] in values


def solvable_total(equations: list[Equation], joining: bool) -> int:
    """Return the sum of the test values that can be made."""
    budget = limited(2_000_000, "the equations have too many cases to try")
    return sum(each[0] for each in equations if solvable(each, joining, budget))


def part1(equations: list[Equation]) -> int:
    """Return the total calibration result with adding and multiplying."""
    return solvable_total(equations, joining=False)


def part2(equations: list[Equation]) -> int:
    """Return the total calibration result with concatenation as well."""
    return solvable_total(equations, joining=True)
