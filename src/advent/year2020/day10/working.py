"""Each step of the full chain, and the number of ways to reach each rating."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from advent.toolkit.steps import Step
from advent.year2020.day10 import count_ways


def show_part1(chain: list[int]) -> Iterator[Step]:
    """Yield each step, with the tallies so far."""
    steps: Counter[int] = Counter()
    for low, high in pairwise(chain):
        steps[high - low] += 1
        values = {"step": high - low, "steps of 1": steps[1], "steps of 3": steps[3]}
        yield Step(f"From {low} to {high}", values)


def show_part2(chain: list[int]) -> Iterator[Step]:
    """Yield each rating, with those that lead to it and its count of chains."""
    ways = count_ways(chain)
    for rating in chain[1:]:
        lower = ", ".join(str(low) for low in range(rating - 3, rating) if low in ways)
        yield Step(f"Rating {rating}", {"reached from": lower, "ways": ways[rating]})
