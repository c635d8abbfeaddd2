"""Find a tree's root, and the one change of weight that balances every node.

The root is the only name that is nobody's child. A breadth-first list from it, read
backwards, gives every subtree's total weight without recursion. The first unbalanced
node in that order has no unbalanced descendant, so the fault is in a child whose total
is unique, or in a chain of only children that leads on from it. At most two children
qualify, and each correction is tested on the whole tree.

**Input.** The lines must form one tree, of any depth. The wrong weight may be too high
or too low, and a node may have any number of children. Part two refuses a tree for
which no corrected weight exists, or more than one. Weights can't be negative.

**Cost.** $O(n)$ time and memory for $n$ programs.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Weights = dict[str, int]


class Tower(NamedTuple):
    """Each program's own weight and children, and the names from the root upwards."""

    weights: Weights
    children: dict[str, list[str]]
    upwards: list[str]


def find_root(children: dict[str, list[str]]) -> str:
    """Return the one program that no other holds."""
    held = Counter(child for names in children.values() for child in names)
    for name, holders in held.items():
        if name not in children:
            raise InputError(f"{name} has no line of its own (is this all of it?)")
        if holders > 1:
            raise InputError(f"{name} is held more than once")
    roots = children.keys() - held.keys()
    if len(roots) != 1:
        raise InputError(f"expected one program at the bottom, found {len(roots)}")
    return roots.pop()


def parse(text: str) -> Tower:
    """Return the tower, having checked that it is a single tree."""
    weights, children = {}, {}
    for line in read_lines(text):
        name, weight, held = line.match(
            r"([a-z]+) \((\d+)\)(?: -> ([a-z]+(?:, [a-z]+)*))?",
            "a program like 'ab (5)' or 'ab (5) -> cd, ef'",
        )
        if name in weights:
            raise line.error("a name that has no line yet")
        weights[name] = int(weight)
        children[name] = held.split(", ") if held else []
    upwards = [find_root(children)]
    for name in upwards:  # The loop also reaches the names that it appends.
        upwards.extend(children[name])
    if len(upwards) < len(children):
        raise InputError("some programs hold each other in a circle")
    return Tower(weights, children, upwards)


def part1(tower: Tower) -> str:
    """Return the name of the program at the bottom."""
    return tower.upwards[0]


def weigh(tower: Tower) -> Weights:
    """Return the total of each program: its own weight and all that it carries."""
    totals = tower.weights.copy()
    for name in reversed(tower.upwards):
        for child in tower.children[name]:
            totals[name] += totals[child]
    return totals


def highest_imbalance(tower: Tower) -> Weights:
    """Return the children's totals for the highest unbalanced program, if any."""
    totals = weigh(tower)
    for name in reversed(tower.upwards):
        children = tower.children[name]
        if children and len({totals[child] for child in children}) > 1:
            return {child: totals[child] for child in children}
    return {}


def suspects(siblings: Weights) -> Iterator[tuple[str, int]]:
    """Yield each sibling whose change alone would level them all, with that change."""
    counts = Counter(siblings.values())
    for name, total in siblings.items():
        if len(counts) == 2 and counts[total] == 1:
            [wanted] = counts.keys() - {total}
            yield name, wanted - total


def corrections(tower: Tower) -> Iterator[tuple[str, int]]:
    """Yield each program and new weight that would balance the whole tower."""
    weights = tower.weights
    for name, change in suspects(highest_imbalance(tower)):
        trial = tower._replace(weights=weights | {name: weights[name] + change})
        if not highest_imbalance(trial):
            yield name, weights[name] + change
            while len(tower.children[name]) == 1:  # An only child would do as well.
                [name] = tower.children[name]
                yield name, weights[name] + change


def part2(tower: Tower) -> int:
    """Return what the one wrong program should weigh."""
    answers = {weight for _, weight in corrections(tower) if weight >= 0}
    if len(answers) != 1:
        raise InputError(
            f"expected one corrected weight to balance the tower, found {len(answers)}"
        )
    return answers.pop()
