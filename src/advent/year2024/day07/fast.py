"""Undo the operators from the last number to the first.

If some numbers have the value $v$ and the last of them is $t$, the others had $v - t$,
or $v / t$, or in part two $v$ without the trailing digits of $t$. Each counts only if
it is whole and not negative, which on real inputs leaves a few candidates per number.
"""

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


def solvable(target: int, numbers: list[int], joining: bool) -> bool:
    """Return whether some choice of operators makes the target."""
    values = {target}
    for number in reversed(numbers[1:]):
        if number == 0 and 0 in values:
            return True  # Anything times zero is zero.
        values = undo(values, number, joining)
    return numbers[0] in values


def part1(equations: list[Equation]) -> int:
    """Return the total calibration result with adding and multiplying."""
    return sum(t for t, numbers in equations if solvable(t, numbers, joining=False))


def part2(equations: list[Equation]) -> int:
    """Return the total calibration result with concatenation as well."""
    return sum(t for t, numbers in equations if solvable(t, numbers, joining=True))
