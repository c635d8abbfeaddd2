"""Work through each equation from the left, keeping every value that can be reached.

Each number is combined with each value so far, by each operator. The equation can be
true if its test value is among the results once every number has been used.

**Cost.** $O(2^k)$ time and memory for an equation of $k$ numbers, and $O(3^k)$ in part
two.
"""

from collections.abc import Callable
from operator import add, mul

Equation = tuple[int, list[int]]  # (test value, numbers)
Operators = list[Callable[[int, int], int]]


def parse(text: str) -> list[Equation]:
    """Return the equations in a list, since two may have the same test value."""
    equations = []
    for line in text.splitlines():
        target, *numbers = map(int, line.replace(":", "").split())
        equations.append((target, numbers))
    return equations


def results(numbers: list[int], operators: Operators) -> list[int]:
    """Return the result of every choice of operators."""
    values = [numbers[0]]
    for number in numbers[1:]:
        values = [operate(value, number) for value in values for operate in operators]
    return values


def calibration(equations: list[Equation], operators: Operators) -> int:
    """Return the sum of the test values that the operators can make."""
    return sum(
        target for target, numbers in equations if target in results(numbers, operators)
    )


def part1(equations: list[Equation]) -> int:
    """Return the total calibration result with adding and multiplying."""
    return calibration(equations, [add, mul])


def concatenate(a: int, b: int) -> int:
    """Return the number that has the digits of `a` and then those of `b`."""
    return int(f"{a}{b}")


def part2(equations: list[Equation]) -> int:
    """Return the total calibration result with concatenation as well."""
    return calibration(equations, [add, mul, concatenate])
