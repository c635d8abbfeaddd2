"""Follow each part through the workflows, and then whole boxes of parts.

A rule compares one rating with a number, so it cuts a four-dimensional box of parts
into two boxes: one that goes to the rule's target and one that goes on to the next
rule. The boxes that arrive at `A` are disjoint, and part two adds up their volumes.
The workflows needn't form a tree.

**Cost.** Part one takes a step for each rule that a part meets, and part two for each
rule that a box meets. In a tree of workflows, that is one box for each rule at most.
"""

import re
from collections.abc import Iterator
from math import prod
from typing import NamedTuple

Part = dict[str, int]  # a rating for each of the categories x, m, a and s
Rule = tuple[str, str, int, str]  # category, < or >, number, target
Workflow = tuple[list[Rule], str]  # the rules, and where to go if none fits
Box = dict[str, range]  # the possible ratings in each category


class System(NamedTuple):
    """The workflows by name, and the listed parts."""

    workflows: dict[str, Workflow]
    parts: list[Part]


def parse(text: str) -> System:
    """Return the workflows and the parts."""
    upper, lower = text.split("\n\n")
    workflows = {}
    for line in upper.splitlines():
        name, body = line.rstrip("}").split("{")
        found = re.findall(r"([xmas])([<>])(\d+):(\w+)", body)
        rules = [(key, sign, int(n), target) for key, sign, n, target in found]
        workflows[name] = rules, body.split(",")[-1]
    parts = [
        {key: int(n) for key, n in re.findall(r"(\w)=(\d+)", line)}
        for line in lower.splitlines()
    ]
    return System(workflows, parts)


def route(workflow: Workflow, part: Part) -> str:
    """Return where a workflow sends a part."""
    rules, otherwise = workflow
    for key, sign, number, target in rules:
        fits = part[key] < number if sign == "<" else part[key] > number
        if fits:
            return target
    return otherwise


def journey(workflows: dict[str, Workflow], part: Part) -> Iterator[str]:
    """Yield each place that a part is sent to. The last is A or R."""
    name = "in"
    while name not in ("A", "R"):
        name = route(workflows[name], part)
        yield name


def part1(system: System) -> int:
    """Return the total of all the ratings of the accepted parts."""
    workflows, parts = system
    return sum(sum(part.values()) for part in parts if "A" in journey(workflows, part))


def split(ratings: range, sign: str, number: int) -> tuple[range, range]:
    """Return the ratings that fit a comparison, and the rest. One may be empty."""
    cut = number if sign == "<" else number + 1
    low = range(ratings.start, min(ratings.stop, cut))
    high = range(max(ratings.start, cut), ratings.stop)
    return (low, high) if sign == "<" else (high, low)


def route_box(workflow: Workflow, box: Box) -> Iterator[tuple[str, Box]]:
    """Yield each place that a workflow sends a piece of a box to, and the piece."""
    rules, otherwise = workflow
    for key, sign, number, target in rules:
        fitting, rest = split(box[key], sign, number)
        yield target, box | {key: fitting}
        box = box | {key: rest}
    yield otherwise, box


def volume(box: Box) -> int:
    """Return the number of parts in a box."""
    return prod(map(len, box.values()))


EVERY_PART = dict.fromkeys("xmas", range(1, 4001))


def accepted_boxes(workflows: dict[str, Workflow]) -> Iterator[Box]:
    """Yield boxes that don't overlap, and hold exactly the parts that end up at A."""
    pending = [("in", EVERY_PART)]
    while pending:
        name, box = pending.pop()
        if name == "A":
            yield box
        elif name != "R" and all(box.values()):  # An empty range counts as false.
            pending += route_box(workflows[name], box)


def part2(system: System) -> int:
    """Return how many parts with ratings from 1 to 4000 would be accepted."""
    return sum(volume(box) for box in accepted_boxes(system.workflows))
