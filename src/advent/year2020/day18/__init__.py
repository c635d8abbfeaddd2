"""Replace the innermost brackets by their values, until no brackets are left.

Brackets with no others inside them hold a flat expression, which is easy to evaluate.
Part one reads it from left to right. Part two splits it at each `*`, and multiplies the
sums. The two parts differ only in that rule.

**Cost.** $O(nd)$ for a line of $n$ characters whose brackets nest $d$ deep, apart from
the arithmetic. Nothing recurses.
"""

import re
from collections.abc import Callable
from math import prod

Rule = Callable[[str], int]  # evaluates an expression that has no brackets


def parse(text: str) -> list[str]:
    """Return the lines of the homework."""
    return text.splitlines()


def left_to_right(flat: str) -> int:
    """Return the value of an expression without brackets, in the order written."""
    value = 0
    for operator, number in re.findall(r"([+*]) *(\d+)", "+" + flat):
        value = value + int(number) if operator == "+" else value * int(number)
    return value


def reduce_innermost(line: str, rule: Rule) -> str:
    """Return a line with each innermost pair of brackets replaced by its value."""
    return re.sub(r"\(([^()]+)\)", lambda match: str(rule(match[1])), line)


def evaluate(line: str, rule: Rule) -> int:
    """Return the value of a line."""
    while "(" in line:
        line = reduce_innermost(line, rule)
    return rule(line)


def part1(homework: list[str]) -> int:
    """Return the sum of the lines' values."""
    return sum(evaluate(line, left_to_right) for line in homework)


def addition_first(flat: str) -> int:
    """Return the value of an expression without brackets, adding before multiplying."""
    return prod(sum(map(int, factor.split("+"))) for factor in flat.split("*"))


def part2(homework: list[str]) -> int:
    """Return the sum of the lines when addition comes before multiplication."""
    return sum(evaluate(line, addition_first) for line in homework)
