r"""Look up each pair of an update's pages in the set of rules, and sort by the rules.

An update is in order when none of its pairs is a rule backwards. Part two sorts the
others with the rules as the comparison. The rules as a whole have cycles.

In real inputs every pair of pages has a rule. Where one has none, a topological sort
takes over. Part two refuses an update whose own rules have a cycle, or leave a choice
of middle page.

**Cost.** $O(k^2)$ for an update of $k$ pages.
"""

from functools import cmp_to_key
from graphlib import CycleError, TopologicalSorter
from itertools import combinations

from advent.toolkit.errors import InputError

Rules = set[tuple[int, ...]]  # pairs of (earlier page, later page)
Update = list[int]
Queue = tuple[Rules, list[Update]]


def parse(text: str) -> Queue:
    """Return the ordering rules and the updates."""
    top, bottom = text.split("\n\n")
    rules = {tuple(map(int, line.split("|"))) for line in top.split()}
    return rules, [list(map(int, line.split(","))) for line in bottom.split()]


def in_order(update: Update, rules: Rules) -> bool:
    """Return whether an update breaks no rule."""
    return not any((b, a) in rules for a, b in combinations(update, 2))


def middle(update: Update) -> int:
    """Return the middle page."""
    return update[len(update) // 2]


def part1(queue: Queue) -> int:
    """Return the sum of the middle pages of the updates that are in order."""
    rules, updates = queue
    return sum(middle(update) for update in updates if in_order(update, rules))


def reorder(update: Update, rules: Rules) -> Update:
    """Return an update's pages in an order that breaks no rule."""
    ordered = sorted(update, key=cmp_to_key(lambda a, b: -1 if (a, b) in rules else 1))
    if rules.issuperset(combinations(ordered, 2)):
        return ordered
    return topological_order(update, rules)


def topological_order(update: Update, rules: Rules) -> Update:
    """Return a valid order, provided that all of them have the same middle page."""
    earlier = {b: [a for a in update if (a, b) in rules] for b in update}
    try:
        order = list(TopologicalSorter(earlier).static_order())
    except CycleError:
        raise InputError(f"the rules for pages {update} have a cycle") from None
    half = len(order) // 2
    before = {a for a, b in combinations(order[: half + 1], 2) if (a, b) in rules}
    after = {b for a, b in combinations(order[half:], 2) if (a, b) in rules}
    if len(before) < half or len(after) < half:
        raise InputError(f"the rules don't settle the middle of pages {update}")
    return order


def part2(queue: Queue) -> int:
    """Return the sum of the middle pages of the other updates, once reordered."""
    rules, updates = queue
    incorrect = [update for update in updates if not in_order(update, rules)]
    return sum(middle(reorder(update, rules)) for update in incorrect)
