"""What each monkey yells, and what those on the way from root to humn must yell."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2022.day21 import Jobs, targets, yell


def show_monkey(jobs: Jobs, name: str) -> Iterator[Step]:
    """Yield a monkey's operation, after those of the monkeys that it waits for."""
    if len(jobs[name]) == 3:
        left, symbol, right = jobs[name]
        yield from show_monkey(jobs, left)
        yield from show_monkey(jobs, right)
        job = f"{left} {symbol} {right}"
        filled = f"{yell(jobs, left)} {symbol} {yell(jobs, right)}"
        yield Step(name, {"job": job, "which is": filled, "yells": yell(jobs, name)})
    elif name == "root":
        yield Step(name, {"yells": yell(jobs, name)})


def show_part1(jobs: Jobs) -> Iterator[Step]:
    """Yield the operations in the order in which the recursion finishes them."""
    return show_monkey(jobs, "root")


def show_part2(jobs: Jobs) -> Iterator[Step]:
    """Yield each equation on the path down to humn, with its solution."""
    name, result = "root", 0
    for below, target in targets(jobs):
        left, symbol, right = jobs[name]
        a, b = (side if side == below else yell(jobs, side) for side in (left, right))
        equation = f"{a} = {b}" if name == "root" else f"{a} {symbol} {b} = {result}"
        yield Step(below, {"equation": equation, "must yell": target})
        name, result = below, target
