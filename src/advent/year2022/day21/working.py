"""What each monkey yells, and the expressions on the way from humn to root."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2022.day21 import Jobs, express, part2, yells


def show_part1(jobs: Jobs) -> Iterator[Step]:
    """Yield each monkey that does a sum, in an order in which they can yell."""
    numbers = dict(yells(jobs))
    for name, job in jobs.items():
        if len(job) == 3 or name == "root":
            filled = " ".join(str(numbers.get(word, word)) for word in job)
            values = {"job": " ".join(job), "which is": filled, "yells": numbers[name]}
            yield Step(name, values)


def show_part2(jobs: Jobs) -> Iterator[Step]:
    """Yield each monkey that depends on humn, with the number that it has to yell."""
    x = part2(jobs)
    for name, (a, b) in express(jobs):
        if a and name != "root":
            job = "x" if name == "humn" else " ".join(jobs[name])
            yield Step(name, {"job": job, "a": a, "b": b, "must yell": a * x + b})
    yield Step("root's numbers are equal", {"humn": x})
