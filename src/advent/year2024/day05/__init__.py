r"""Check and sort each update by the rules between its own pages.

The rules are stored as the set of pages that must follow each page. An update is in
order when no page's set meets the pages before it. Part two sorts a faulty update by
how many of its pages must follow each one, which is right whenever every pair has a
rule. If the result still breaks a rule, a topological sort replaces it.

**Input.** An update has an odd number of different pages, of up to three digits each.
The rules as a whole may have cycles. Part two refuses an update whose own rules have
one, or leave a choice of middle page.

**Cost.** $O(k^2)$ for an update of $k$ pages.
"""

from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_sections

Update = list[int]
Rules = dict[int, set[int]]  # for each page, the pages that must come after it


class Queue(NamedTuple):
    """The ordering rules, and the updates to print."""

    after: Rules
    updates: list[Update]


def parse_update(line: Line) -> Update:
    """Return the pages of an update."""
    line.match(r"\d{1,3}(?:,\d{1,3})*", "page numbers below 1000, like '12,5,30'")
    pages = [int(page) for page in line.text.split(",")]
    if len(pages) % 2 == 0 or len(set(pages)) < len(pages):
        raise line.error("an odd number of different pages")
    return pages


def parse(text: str) -> Queue:
    """Return the rules and the updates."""
    rules, lines = read_sections(text, "the rules", "the updates")
    after: Rules = {}
    for line in rules:
        first, second = line.ints(r"(\d+)\|(\d+)", "a rule like '12|5'")
        after.setdefault(first, set()).add(second)
    updates = [parse_update(line) for line in lines]
    unruled: Rules = {page: set() for page in set().union(*updates)}
    return Queue(unruled | after, updates)


def in_order(update: Update, after: Rules) -> bool:
    """Return whether an update breaks no rule."""
    printed: set[int] = set()
    for page in update:
        printed.add(page)
        if not after[page].isdisjoint(printed):
            return False
    return True


def reorder(update: Update, after: Rules) -> Update:
    """Return an update's pages in an order that breaks no rule."""
    pages = set(update)
    followers = {page: after[page] & pages for page in update}
    ranked = sorted(update, key=lambda page: -len(followers[page]))
    if in_order(ranked, after):
        return ranked
    try:
        # The sorter lists a page after the members of its set: backwards, for us.
        return list(TopologicalSorter(followers).static_order())[::-1]
    except CycleError:
        raise InputError(f"the rules for pages {update} have a cycle") from None


def forced_middle(order: Update, after: Rules) -> int:
    """Return the middle page of a valid order, if every valid order has the same."""
    half = len(order) // 2
    leads_to_middle = all(
        after[order[i]].intersection(order[i + 1 : half + 1]) for i in range(half)
    )
    follows_middle = all(
        any(order[i] in after[page] for page in order[half:i])
        for i in range(half + 1, len(order))
    )
    if not (leads_to_middle and follows_middle):
        raise InputError(f"the rules don't settle the middle of pages {order}")
    return order[half]


def part1(queue: Queue) -> int:
    """Return the sum of the middle pages of the updates that are in order."""
    after, updates = queue
    return sum(pages[len(pages) // 2] for pages in updates if in_order(pages, after))


def part2(queue: Queue) -> int:
    """Return the sum of the middle pages of the other updates, once reordered."""
    after, updates = queue
    faulty = [pages for pages in updates if not in_order(pages, after)]
    return sum(forced_middle(reorder(pages, after), after) for pages in faulty)
