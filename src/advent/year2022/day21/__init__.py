"""Evaluate the monkeys recursively, and then undo the jobs between root and humn.

A monkey's number comes from two recursive calls. In part two, each monkey on the path
from `root` to `humn` has one number that doesn't depend on `humn`. With the result that
the monkey must yell, that gives the result for the next monkey down.

**Assumes** that every division is exact, and in part two that just one path leads from
`root` to `humn`. Real inputs are trees, so they have only one.

**Cost.** $O(n)$ arithmetic operations for a tree of $n$ monkeys.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from operator import add, floordiv, mul, sub

Jobs = dict[str, list[str]]  # ["5"] for a number, or ["abcd", "+", "efgh"]

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": add,
    "-": sub,
    "*": mul,
    "/": floordiv,
}


def parse(text: str) -> Jobs:
    """Return the words of each monkey's job."""
    lines = [line.split(": ") for line in text.splitlines()]
    return {name: job.split() for name, job in lines}


def yell(jobs: Jobs, name: str) -> int:
    """Return the number that a monkey yells."""
    if len(jobs[name]) == 1:
        return int(jobs[name][0])
    left, symbol, right = jobs[name]
    return OPERATORS[symbol](yell(jobs, left), yell(jobs, right))


def part1(jobs: Jobs) -> int:
    """Return the number that root yells."""
    return yell(jobs, "root")


def path_to_humn(jobs: Jobs, name: str) -> list[str]:
    """Return the monkeys from this one down to humn, or [] if humn isn't below it."""
    if name == "humn":
        return [name]
    if len(jobs[name]) == 1:
        return []
    left, _, right = jobs[name]
    below = path_to_humn(jobs, left) or path_to_humn(jobs, right)
    return [name, *below] if below else []


def undo(symbol: str, target: int, known: int, x_is_left: bool) -> int:
    """Return the x that gives the target, in an operation with a known number."""
    if symbol == "+":
        return target - known
    if symbol == "*":
        return target // known
    if symbol == "-":
        return target + known if x_is_left else known - target
    return target * known if x_is_left else known // target


def targets(jobs: Jobs) -> Iterator[tuple[str, int]]:
    """Yield each monkey on the path below root, with the number that it must yell."""
    target = 0
    for name, below in pairwise(path_to_humn(jobs, "root")):
        left, symbol, right = jobs[name]
        known = yell(jobs, right if below == left else left)
        target = undo("-" if name == "root" else symbol, target, known, below == left)
        yield below, target


def part2(jobs: Jobs) -> int:
    """Return the number for humn that makes root's two numbers equal."""
    return dict(targets(jobs))["humn"]
