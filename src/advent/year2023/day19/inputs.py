"""Workflows with different names, then a blank line, then parts.

Every name that is used must be defined. A part that would go round for ever is
refused, and so are rules that make more than 200,000 boxes in part two.
"""

import re
from itertools import islice, product
from random import Random
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_sections
from advent.year2023.day19 import EVERY_PART, journey, parse, route_box, split, volume

REAL_SIZE = Size(lines=(730, 770), characters=(19_000, 20_000))
MAX_BOXES = 200_000


def named_targets(text: str) -> list[str]:
    """Return each mention of a workflow as a place to send parts, with the first."""
    found = re.findall(r"[{:,](\w+)(?=[,}])", text.partition("\n\n")[0])
    return ["in", *(name for name in found if name not in ("A", "R"))]


def is_tree(text: str) -> bool:
    """Return whether no workflow has two ways in, so that none is visited twice."""
    targets = named_targets(text)
    return len(set(targets)) == len(targets)


def check(text: str) -> None:
    """Refuse a line of the wrong form, or a workflow that is repeated or missing."""
    upper, lower = read_sections(text, "the workflows", "the parts")
    form = r"([a-z]+)\{((?:[xmas][<>]\d+:\w+,)*)\w+\}", "a workflow like 'in{x<5:ab,R}'"
    names = {line.match(*form)[0] for line in upper}
    if len(names) < len(upper):
        raise InputError("two workflows have the same name")
    if missing := set(named_targets(text)) - names:
        raise InputError(f"there is no workflow called {min(missing)!r}")
    form = r"\{x=(\d+),m=(\d+),a=(\d+),s=(\d+)\}", "a part like '{x=1,m=2,a=3,s=4}'"
    for line in lower:
        line.match(*form)


def check_part1(text: str) -> None:
    """Refuse a listed part that comes back to a workflow."""
    if is_tree(text):
        return
    workflows, parts = parse(text)
    for part in parts:
        if any(islice(journey(workflows, part), len(workflows), None)):
            raise InputError(f"the part {part} goes round the workflows for ever")


def check_part2(text: str) -> None:
    """Refuse workflows that some part never leaves, or that make too many boxes."""
    if is_tree(text):
        return
    workflows = parse(text).workflows
    pending = [("in", EVERY_PART, 0)]
    for name, box, visits in pending:  # The list grows as it is read.
        if name in workflows and volume(box):
            if visits == len(workflows):
                raise InputError("some parts go round the workflows for ever")
            pieces = route_box(workflows[name], box)
            pending += [(target, piece, visits + 1) for target, piece in pieces]
            if len(pending) > MAX_BOXES:
                raise InputError(f"the rules make more than {MAX_BOXES:,} boxes")


def generate(random: Random, scale: float) -> str:
    """Return a tree of workflows, in which every rule cuts the box that reaches it."""
    words = ["".join(w) for n in (2, 3) for w in product(ascii_lowercase, repeat=n)]
    words.remove("in")
    wanted = min(len(words), max(3, round(550 * scale)))
    names = random.sample(words[: max(1500, 2 * wanted)], wanted)
    lines, pending = [], [("in", EVERY_PART)]
    for name, box in pending:
        tests, pieces = [], []
        for _ in range(random.choices((1, 2, 3), (4, 4, 2))[0]):
            [key] = random.choices("xmas", [len(box[k]) - 1 for k in "xmas"])
            sign, ratings = random.choice("<>"), box[key]
            cut = ratings[max(1, int(len(ratings) * random.uniform(0.3, 0.7)))]
            number = cut - (sign == ">")
            fitting, rest = split(ratings, sign, number)
            tests.append(f"{key}{sign}{number}:")
            pieces.append(box | {key: fitting})
            box = box | {key: rest}
        rules = []
        for test, piece in zip([*tests, ""], [*pieces, box], strict=True):
            target = random.choice("AR")
            if names and (len(pending) < 8 or random.random() < 0.8):
                pending.append((target := names.pop(), piece))
            rules.append(test + target)
        lines.append(f"{name}{{{','.join(rules)}}}")
    random.shuffle(lines)
    lines.append("")
    for _ in range(max(3, round(200 * scale))):
        fields = (f"{key}={int(random.triangular(1, 4000, 1))}" for key in "xmas")
        lines.append(f"{{{','.join(fields)}}}")
    return "\n".join(lines)
