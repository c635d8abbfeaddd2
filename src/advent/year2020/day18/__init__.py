"""Reorder each expression into postfix form, under a table of operator precedence.

The shunting-yard algorithm passes numbers straight through and holds each operator on
a stack until its right operand is complete. That is when a closing bracket arrives, or
an operator of no higher precedence, so ties group to the left. A second stack evaluates
the result. The two parts differ only in the table.

**Input.** Each line has whole numbers, balanced round brackets and at least one `+`
or `*`, in at most 2,000 characters. Nothing recurses, so any nesting that fits will do.

**Cost.** Every token is pushed and popped at most once on each stack, so the number of
operations is linear in the length of the input.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate

from advent.toolkit.parsing import Line, read_lines

MAX_LENGTH = 2_000

Expression = list[str]  # numbers, operators and brackets, in the order written
Precedence = dict[str, int]  # An operator with a higher number binds more tightly.


def parse_expression(line: Line) -> Expression:
    """Return the tokens of a well-formed expression."""
    if len(line.text) > MAX_LENGTH:
        raise line.error(f"at most {MAX_LENGTH:,} characters")
    operand = r"\(*\d+\)*"
    line.match(rf"({operand}(?: ?[+*] ?{operand})+)", "arithmetic like '2 * (3 + 4)'")
    tokens = re.findall(r"\d+|\S", line.text)
    depths = list(accumulate((token == "(") - (token == ")") for token in tokens))
    if min(depths) < 0 or depths[-1] != 0:
        raise line.error("brackets that pair up")
    return tokens


def parse(text: str) -> list[Expression]:
    """Return the expression on each line."""
    return [parse_expression(line) for line in read_lines(text)]


def to_postfix(expression: Expression, precedence: Precedence) -> Iterator[str]:
    """Yield the numbers and operators, with each operator after its two operands."""
    waiting: list[str] = []
    for token in ["(", *expression, ")"]:
        if token == "(":
            waiting.append(token)
        elif token == ")":
            while (operator := waiting.pop()) != "(":
                yield operator
        elif token in precedence:
            while waiting[-1] != "(" and precedence[waiting[-1]] >= precedence[token]:
                yield waiting.pop()
            waiting.append(token)
        else:
            yield token


def evaluate(postfix: Iterable[str]) -> int:
    """Return the value of an expression in postfix form."""
    values: list[int] = []
    for token in postfix:
        if token == "+":
            values.append(values.pop() + values.pop())
        elif token == "*":
            values.append(values.pop() * values.pop())
        else:
            values.append(int(token))
    return values.pop()


def part1(homework: list[Expression]) -> int:
    """Return the sum of the lines when the two operators rank equally."""
    return sum(evaluate(to_postfix(line, {"+": 1, "*": 1})) for line in homework)


def part2(homework: list[Expression]) -> int:
    """Return the sum of the lines when addition comes before multiplication."""
    return sum(evaluate(to_postfix(line, {"+": 2, "*": 1})) for line in homework)
