r"""Send whole boxes of ratings through the workflows, cutting them at each rule.

A rule compares one rating with a constant, so it cuts a four-dimensional box of parts
into two boxes: one that follows the rule and one that goes on to the next. The boxes
that arrive at `A` are disjoint, and part two adds up their volumes. Part one follows
each listed part by itself.

**Input.** The workflows needn't form a tree. Every name that is used must be defined,
and a part that would go round for ever is refused. Part two handles up to 200,000
boxes.

**Cost.** Part one takes a step for each rule that a part meets, and part two for each
rule that a box meets. In a tree of workflows, that is one box for each rule at most.
"""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.intervals import Span
from advent.toolkit.parsing import Line, read_sections

Part = list[int]  # the ratings x, m, a and s
Box = tuple[Span, ...]  # a half-open span for each rating

MAX_BOXES = 200_000


class Rule(NamedTuple):
    """Sends to `target` the ratings under `cut`, or those from `cut` upwards."""

    axis: int
    under: bool
    cut: int
    target: str


class Workflow(NamedTuple):
    """Rules to try in order, and where to go if none applies."""

    rules: list[Rule]
    otherwise: str


Workflows = dict[str, Workflow]


class System(NamedTuple):
    """The workflows by name, and the listed parts."""

    workflows: Workflows
    parts: list[Part]


def parse_workflow(line: Line) -> tuple[str, Workflow]:
    """Return a workflow's name and its rules."""
    name, tests, otherwise = line.match(
        r"([a-z]+)\{((?:[xmas][<>]\d+:\w+,)*)(\w+)\}", "a workflow like 'in{x<5:ab,R}'"
    )
    rules = []
    for test in tests.split(",")[:-1]:
        number, target = test[2:].split(":")
        under = test[1] == "<"
        cut = int(number) if under else int(number) + 1
        rules.append(Rule("xmas".index(test[0]), under, cut, target))
    return name, Workflow(rules, otherwise)


def parse(text: str) -> System:
    """Return the workflows and the parts."""
    upper, lower = read_sections(text, "the workflows", "the parts")
    workflows = dict(map(parse_workflow, upper))
    if len(workflows) < len(upper):
        raise InputError("two workflows have the same name")
    used = {rule.target for rules, _ in workflows.values() for rule in rules}
    used |= {"in", *(otherwise for _, otherwise in workflows.values())}
    if missing := used - {"A", "R", *workflows}:
        raise InputError(f"there is no workflow called {min(missing)!r}")
    form = r"\{x=(\d+),m=(\d+),a=(\d+),s=(\d+)\}", "a part like '{x=1,m=2,a=3,s=4}'"
    return System(workflows, [line.ints(*form) for line in lower])


def route(workflow: Workflow, part: Part) -> str:
    """Return where a workflow sends a part."""
    for axis, under, cut, target in workflow.rules:
        if (part[axis] < cut) == under:
            return target
    return workflow.otherwise


def is_accepted(workflows: Workflows, part: Part) -> bool:
    """Return whether a part ends up at A."""
    name = "in"
    for _ in workflows:  # A longer journey would have come back to some workflow.
        name = route(workflows[name], part)
        if name in ("A", "R"):
            return name == "A"
    raise InputError(f"the part {part} goes round the workflows for ever")


def part1(system: System) -> int:
    """Return the total of all the ratings of the accepted parts."""
    workflows, parts = system
    return sum(sum(part) for part in parts if is_accepted(workflows, part))


def split(box: Box, axis: int, cut: int) -> tuple[Box, Box]:
    """Return the pieces of a box under a cut and from it upwards. One may be empty."""
    start, stop = box[axis]
    middle = min(max(cut, start), stop)
    before, after = box[:axis], box[axis + 1 :]
    return (*before, (start, middle), *after), (*before, (middle, stop), *after)


def volume(box: Box) -> int:
    """Return the number of parts in a box."""
    return prod(stop - start for start, stop in box)


def route_box(workflow: Workflow, box: Box) -> Iterator[tuple[str, Box]]:
    """Yield each piece of a box with the place that a workflow sends it to."""
    for axis, under, cut, target in workflow.rules:
        low, high = split(box, axis, cut)
        taken, box = (low, high) if under else (high, low)
        yield target, taken
    yield workflow.otherwise, box


def accepted_boxes(workflows: Workflows, everything: Box) -> Iterator[Box]:
    """Yield disjoint boxes that hold exactly the parts that end up at A."""
    pending = [("in", everything, 0)]
    for name, box, visits in pending:  # The list grows as it is read.
        if name == "A":
            yield box
        elif name != "R" and volume(box):
            if visits == len(workflows):
                raise InputError("some parts go round the workflows for ever")
            pieces = route_box(workflows[name], box)
            pending += [(target, piece, visits + 1) for target, piece in pieces]
            if len(pending) > MAX_BOXES:
                raise InputError(f"the rules make more than {MAX_BOXES:,} boxes")


def part2(system: System) -> int:
    """Return how many parts with ratings from 1 to 4000 would be accepted."""
    everything = ((1, 4001),) * 4
    return sum(map(volume, accepted_boxes(system.workflows, everything)))
