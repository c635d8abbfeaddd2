"""Each equation, with operators that make it true if there are any."""

from collections.abc import Iterator
from operator import add, mul

from advent.toolkit.errors import InputError
from advent.toolkit.steps import Step
from advent.year2024.day07 import Equation, Operators, concatenate, results


def verdicts(equations: list[Equation], operators: Operators) -> Iterator[Step]:
    """Yield each equation with its first solution, and the running total."""
    if any(len(numbers) > 15 for _, numbers in equations):
        raise InputError("the working is shown for equations of at most 15 numbers")
    total = 0
    for target, numbers in equations:
        way = "impossible"
        if target in (values := results(numbers, operators)):
            total += target
            # The digits of a result's index, in base 2 or 3, are its operators.
            index, way = values.index(target), str(numbers[-1])
            for number in reversed(numbers[:-1]):
                index, choice = divmod(index, len(operators))
                way = f"{number} {('+', '*', '||')[choice]} {way}"
        title = f"{target}: {' '.join(map(str, numbers))}"
        yield Step(title, {"made by": way, "total": total})


def show_part1(equations: list[Equation]) -> Iterator[Step]:
    """Yield each equation, tried with two operators."""
    return verdicts(equations, [add, mul])


def show_part2(equations: list[Equation]) -> Iterator[Step]:
    """Yield each equation, tried with three operators."""
    return verdicts(equations, [add, mul, concatenate])
